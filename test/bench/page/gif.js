// One animated GIF, played through once.
import { addTags, art, params, warm } from './tools.js';

const { width, height, frames } = params;
const FRAME_MS = 40;
const gif = art('footage.gif', { width, height, frames, delay: FRAME_MS });

export const prepare = () => warm(gif);

function playThrough() {
  window.finished = new Promise((resolve) => setTimeout(resolve, Math.max(frames * FRAME_MS, 1000)));
}

export const contenders = {
  blank() {},

  ours: () => addTags(`<sprite-applet spritename="${gif}"></sprite-applet>`).then(playThrough),

  async img() {
    document.body.innerHTML = `<img src="${gif}">`;
    await document.images[0].decode();
    playThrough();
  },
};

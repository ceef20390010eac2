/** The sheet with its frame lines, and the frame that now shows picked out. */
import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Frame } from '../../engine/draw/sheet.js';
import type { Result } from './result.js';

const SHOWN_FILES = 100;

function outline({ cut: { x, y, width, height }, turn }: Frame): string {
  const [across, down] = turn ? [height, width] : [width, height];
  return `M${x} ${y}h${across}v${down}h${-across}z`;
}

export function sheetView({ project, plan }: Result, current: number): TemplateResult {
  const { frames } = plan.sheet;
  if (project.kind === 'frames') {
    return html`${project.sprites
      .slice(0, SHOWN_FILES)
      .map(
        ({ url, name }, index) =>
          html`<img src=${url} alt=${name} class=${index === current ? 'current' : ''} />`,
      )}`;
  }
  const { width, height } = frames[0].image;
  return html`<svg
    role="img"
    aria-label="The sheet, cut into ${frames.length} frames"
    viewBox="0 0 ${width} ${height}"
    style="--ratio: ${width / height}"
  >
    <image href=${project.sprites.at(-1)!.url} width=${width} height=${height} />
    <path class="lines" d=${guard([frames], () => frames.map(outline).join(''))} />
    <path class="current" d=${outline(frames[current])} />
  </svg>`;
}

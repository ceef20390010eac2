/** The page's one audio output. It is opened by a visitor's press, and rests while no tag has its sound on. */
import { decodeAu, isAu } from '../../formats/au.js';
import { fail, type Loader } from '../../formats/loader.js';

let context: AudioContext | undefined;

let hasClaimedSession = false;

const users = new Set<object>();

/** Safari counts Web Audio as ambient, which an iPhone's switch mutes. A type that the page has chosen is left alone. */
function claimSession(isInUse: boolean): void {
  const { audioSession: session } = navigator as { audioSession?: { type: string } };
  if (!session || (session.type !== 'auto' && !hasClaimedSession)) return;
  session.type = isInUse ? 'playback' : 'auto';
  hasClaimedSession = isInUse;
}

export function useSpeaker(user: object, isUsing: boolean): void {
  if (isUsing === users.has(user)) return;
  users[isUsing ? 'add' : 'delete'](user);
  claimSession(users.size > 0);
  context ??= new AudioContext();
  // Either is refused on a machine with no sound device, where there is nothing more to do.
  (users.size ? context.resume() : context.suspend()).catch(() => {});
}

export async function loadSound(url: string, loader: Loader): Promise<AudioBuffer> {
  const { bytes } = await loader.download(url);
  // Decoding takes the bytes away, and they may be shared.
  if (!isAu(bytes))
    return context!
      .decodeAudioData(bytes.slice(0))
      .catch(() => fail(url, 'is not a sound that can be decoded'));
  const { rate, channels } = decodeAu(bytes, url);
  const buffer = context!.createBuffer(channels.length, channels[0].length, rate);
  channels.forEach((samples, channel) => buffer.copyToChannel(samples, channel));
  return buffer;
}

/** Plays a sound once, or in a loop from the time `loopFrom` in milliseconds. Returns the way to stop it. */
export function playSound(buffer: AudioBuffer, playbackRate: number, loopFrom?: number): () => void {
  const source = new AudioBufferSourceNode(context!, { buffer, playbackRate, loop: loopFrom !== undefined });
  source.connect(context!.destination);
  source.start(0, ((loopFrom ?? 0) / 1000) % buffer.duration);
  return () => {
    source.stop();
    source.disconnect();
  };
}

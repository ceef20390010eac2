/** One set of observers and listeners serves all tags. It lives for as long as one of them is connected. */
import { onGpuReset } from '../../engine/draw/gpu-resets.js';
import type { Size } from '../../engine/geometry.js';

export type Place = 'on screen' | 'near' | 'far' | 'hidden';

/** An element that is told when the page changes. */
export interface Watched extends Element {
  requestBuild(): void;
  /** Reads its attributes and parameters again. */
  invalidate(): void;
  /** Asks again for the files that failed. */
  retry(): void;
  redraw(): void;
}

/** What the page says about one element. */
export interface Observed {
  /** Fills the element's content box, and is hidden while the fallback shows, whose size is of no interest. */
  readonly picture: Element;
  /** Undefined until the page has said. */
  place?: Place;
  box: Size;
  isPrinting?: boolean;
  readonly host: Watched;
}

/** How far ahead of the viewport, and of any scrolling box, lazy loading starts. The two add up for the viewport. */
const LOADING_MARGINS = { rootMargin: '100%', scrollMargin: '100%' };

const REDUCED_MOTION = '(prefers-reduced-motion: reduce)';

const watched = new Map<Node, Observed>();

let page: PageObservers | undefined;

/** Tells every connected tag that the page has changed. */
export function refreshAll(): void {
  watched.forEach((observed) => observed.host.requestBuild());
}

/** After a script's `print()` there is no microtask to wait for. */
function notePrinting(isPrinting: boolean): void {
  for (const observed of watched.values()) Object.assign(observed, { isPrinting }).host.redraw();
}

export function prefersStillness(): boolean {
  return !!page?.motion.matches;
}

export function watch(element: Element, observed: Observed): void {
  if (watched.has(element)) return;
  page ??= new PageObservers();
  watched.set(element, observed);
  page.screen.observe(element);
  page.resize.observe(observed.picture);
  page.children.observe(element, {
    subtree: true,
    childList: true,
    attributeFilter: ['name', 'value', 'id'],
  });
}

export function unwatch(element: Element, { picture }: Observed): void {
  if (!page || !watched.delete(element)) return;
  for (const observer of [page.near, page.screen]) observer.unobserve(element);
  page.resize.unobserve(picture);
  if (watched.size) return;
  page.close();
  page = undefined;
}

class PageObservers {
  readonly motion = matchMedia(REDUCED_MOTION);
  readonly near = new IntersectionObserver(
    noting((observed, { isIntersecting, boundingClientRect: { width, height } }) => {
      if (observed.place !== 'on screen')
        observed.place = isIntersecting ? 'near' : width || height ? 'far' : 'hidden';
    }),
    LOADING_MARGINS,
  );
  readonly screen = new IntersectionObserver(
    noting((observed, { isIntersecting, target }) => {
      observed.place = isIntersecting ? 'on screen' : undefined;
      // Each element observed costs a little in every frame of the page, so only those off screen are watched twice.
      this.near[isIntersecting ? 'unobserve' : 'observe'](target);
    }),
  );
  readonly resize = new ResizeObserver(
    noting(
      // A hidden element has no box. It keeps its last, so that its world keeps its edges.
      (observed, { contentRect: { width, height } }) =>
        width && (observed.box = { width: Math.round(width), height: Math.round(height) }),
    ),
  );
  readonly children = new MutationObserver((records) => {
    for (const { target } of records)
      watched.get((target as Element).closest('sprite-applet')!)?.host.invalidate();
  });

  readonly #listeners: [EventTarget, string, () => void][] = [
    [this.motion, 'change', refreshAll],
    [document, 'visibilitychange', refreshAll],
    [document, 'readystatechange', refreshAll],
    [window, 'scroll', () => this.#noteJump()],
    [window, 'online', () => watched.forEach((observed) => observed.host.retry())],
    [window, 'beforeprint', () => notePrinting(true)],
    [window, 'afterprint', () => notePrinting(false)],
  ];

  #scrolledTo = 0;

  constructor() {
    for (const [target, type, listener] of this.#listeners) target.addEventListener(type, listener);
    onGpuReset(refreshAll);
  }

  close(): void {
    for (const [target, type, listener] of this.#listeners) target.removeEventListener(type, listener);
    for (const observer of [this.near, this.screen, this.resize, this.children]) observer.disconnect();
  }

  /** Observers report after the page is painted, which is too late for a tag that has dropped its canvas. */
  #noteJump(): void {
    const { scrollTop, clientHeight } = document.scrollingElement ?? document.body;
    const hasJumped = Math.abs(scrollTop - this.#scrolledTo) > clientHeight;
    this.#scrolledTo = scrollTop;
    if (!hasJumped) return;
    for (const observed of watched.values()) {
      const { top, bottom } = observed.picture.getBoundingClientRect();
      if (observed.place !== 'far' || bottom < 0 || top > clientHeight) continue;
      observed.place = 'near';
      observed.host.requestBuild();
    }
  }
}

function noting<Sighting extends { target: Element }>(
  note: (observed: Observed, sighting: Sighting) => unknown,
): (sightings: Sighting[]) => void {
  return (sightings) => {
    for (const sighting of sightings) {
      const { target } = sighting;
      // A picture stands for the tag around it.
      const observed = watched.get(target) ?? watched.get((target.parentNode as ShadowRoot)?.host);
      if (!observed) continue;
      note(observed, sighting);
      observed.host.requestBuild();
    }
  };
}

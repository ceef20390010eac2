import type { Control, ControlHost, TagState } from './controls/control.js';
import { registered } from './registry.js';
import { setAttributes } from './set-attributes.js';
import { adoptStyles } from './shadow-styles.js';
import { boxCss, styles } from './styles.js';

/** How long a touch shows the buttons. */
const TOUCH_REVEAL_MS = 3000;

const SHOWN = { opacity: 1, pointerEvents: 'auto' };

/** Children that show something even without text. */
const VISIBLE_CHILDREN = 'img,svg,video,audio,canvas,iframe,object,embed,input';

/** What a tag shows: its box, the picture, the controls and the fallback. */
export class ShadowTree {
  /** Holds the presenter's element. */
  readonly picture = document.createElement('div');
  readonly #children = document.createElement('slot');
  readonly #alt = document.createElement('span');
  readonly #tag: ControlHost;
  readonly #root: ShadowRoot;
  readonly #controls: { readonly control: Control; element?: Element }[] = [];
  #stylesKey = '';

  constructor(tag: ControlHost, root: ShadowRoot) {
    this.#tag = tag;
    this.#root = root;
    root.append(this.picture, this.#children, this.#alt);
    this.picture.id = 'picture';
    // A button that is not seen takes no press. So a touch shows it only once it has landed, and never counts as hovering.
    for (const type of ['pointerenter', 'pointerleave'] as const) {
      tag.addEventListener(type, ({ pointerType }) =>
        this.picture.classList.toggle('hovered', type === 'pointerenter' && pointerType !== 'touch'),
      );
    }
    this.picture.onclick = () => {
      if (this.picture.matches('.hovered')) return;
      for (const button of root.querySelectorAll('button')) button.animate([SHOWN, SHOWN], TOUCH_REVEAL_MS);
    };
  }

  show(state: TagState): void {
    this.#showPicture(state);
    this.#showControls(state);
    this.#showFallback(state);
    const own = `:host{${boxCss(this.#tag.parsed.settings, state)}}`;
    const texts = [styles, ...registered.controls.map((kind) => kind.styles), own];
    const key = texts.length + own;
    // The sheets are dropped when the element moves to another document.
    if (key !== this.#stylesKey || !this.#root.adoptedStyleSheets.length) adoptStyles(this.#root, texts);
    this.#stylesKey = key;
  }

  #showPicture({ isLoading, hasFailed, isPaused, restarts, needsFocus, trigger }: TagState): void {
    const { alt, playlabel, pauselabel } = this.#tag.parsed.settings;
    const action = isPaused || restarts ? playlabel : pauselabel;
    const isButton = needsFocus && trigger === 'click';
    const label = isButton ? (alt ? `${action}: ${alt}` : action) : alt || (needsFocus && playlabel);
    this.picture.classList.toggle('loading', isLoading);
    setAttributes(this.picture, {
      hidden: hasFailed,
      role: isButton ? 'button' : label && 'img',
      'aria-label': label,
      'aria-hidden': !label,
      tabindex: needsFocus && '0',
    });
  }

  #showControls(state: TagState): void {
    registered.controls.forEach((Kind, index) => {
      const shown = (this.#controls[index] ??= { control: new Kind(this.#tag) });
      const element = shown.control.render(state);
      if (element) {
        element.className = state.buttonScale ? '' : 'cramped';
        element.style.scale = `${state.buttonScale || 1}`;
      }
      if (element === shown.element) return;
      shown.element?.replaceWith();
      if (element) this.#children.before(element);
      shown.element = element;
    });
  }

  /** Printing may not wait for the files, so on paper the fallback also stands in for a picture that has yet to come. */
  #showFallback({ hasFailed, picture }: TagState): void {
    const tag = this.#tag;
    const hasChildren = !picture && !!(tag.textContent.trim() || tag.querySelector(VISIBLE_CHILDREN));
    this.#children.hidden = !hasChildren;
    this.#alt.textContent = !picture && !hasChildren ? tag.parsed.settings.alt : '';
    this.#children.className = this.#alt.className = hasFailed ? '' : 'print-only';
  }
}

/** Makes the types of `sprite-applet/react` and `sprite-applet/vue` from the manifest. */
import type { Plugin } from 'rollup';
import { builtElements, type ManifestElement } from './manifest.js';

/** The element's attributes, picked from its class so that editors show their doc comments. */
function attributesOf({ name, attributes }: ManifestElement): string {
  return `Pick<Elements.${name}, ${attributes.map((attribute) => `'${attribute.name}'`).join(' | ')}>`;
}

/** What frameworks pass as a property, since no attribute can hold it. */
function dataOf({ name, members }: ManifestElement): string {
  return members.some((member) => member.name === 'atlas')
    ? ` & Partial<Pick<Elements.${name}, 'atlas'>>`
    : '';
}

function listenersOf({ events }: ManifestElement, propOf: (event: string) => string): string {
  const props = events.map(
    ({ name, description, type }) =>
      `  /** ${description} */\n  ${propOf(name)}?: (event: ${type.text}) => void;\n`,
  );
  return `{\n${props.join('')}}`;
}

const react = (elements: readonly ManifestElement[]): string => `\
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { ReactProps } from './lib/apps/frameworks/props.js';
import type * as Elements from './lib/entries/scene.js';

export * from './lib/entries/tag.js';

/** React calls none of these on a custom element. Their lower-case forms work. */
type Unheard = 'onLoad' | 'onError' | 'onPlay' | 'onPause' | 'onEnded';
type Props<Element, Own> = Omit<DetailedHTMLProps<HTMLAttributes<Element>, Element>, Unheard | keyof Own> & Own;

${elements
  .map((element) => {
    const own = `ReactProps<${attributesOf(element)}>${dataOf(element)} & ${listenersOf(element, (event) => `on${event}`)}`;
    return `export type ${element.name}Props = Props<Elements.${element.name}, ${own}>;`;
  })
  .join('\n\n')}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
${elements.map(({ name, tagName }) => `      '${tagName}': ${name}Props;`).join('\n')}
    }
  }
}
`;

const vueListener = (event: string): string => `on${event[0].toUpperCase()}${event.slice(1)}`;

const vue = (elements: readonly ManifestElement[]): string => `\
import type { HTMLAttributes, PublicProps } from 'vue';
import type { VueProps } from './lib/apps/frameworks/props.js';
import type * as Elements from './lib/entries/scene.js';

export * from './lib/entries/tag.js';

type Component<Element, Own> = new () => Element & { $props: Omit<HTMLAttributes, keyof Own> & PublicProps & Own };

${elements
  .map(
    (element) =>
      `export type ${element.name}Props = VueProps<${attributesOf(element)}>${dataOf(element)} & ${listenersOf(element, vueListener)};`,
  )
  .join('\n\n')}

declare module 'vue' {
  interface GlobalComponents {
${elements.map(({ name, tagName }) => `    '${tagName}': Component<Elements.${name}, ${name}Props>;`).join('\n')}
  }
}
`;

export const frameworkTypes: Plugin = {
  name: 'framework-types',
  writeBundle: {
    sequential: true,
    async handler() {
      const elements = builtElements();
      await this.fs.writeFile('dist/react.d.ts', react(elements));
      await this.fs.writeFile('dist/vue.d.ts', vue(elements));
    },
  },
};

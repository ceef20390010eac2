/**
 * A property reads as a typed value, and takes text and lists too. A mapped type cannot say that, so this adds a getter
 * and a setter for each attribute to the elements' declarations.
 */
import type { Plugin } from 'rollup';
import { builtElements, type ManifestElement } from './manifest.js';

const MARK = '\n// Accessors, from the manifest.\n';

function accessorsOf({ name, attributes }: ManifestElement, root: string): string {
  const accessors = attributes.map(
    ({ name, description, type }) =>
      `  /** ${description} */\n` +
      `  get ${name}(): ${type!.text};\n` +
      `  set ${name}(value: Settable<${type!.text}> | null | undefined);\n`,
  );
  const imports = `import type { Settable } from '${root}apps/frameworks/props.js';\n`;
  return `${imports}export interface ${name} {\n${accessors.join('')}}\n`;
}

export const setterTypes: Plugin = {
  name: 'setter-types',
  writeBundle: {
    sequential: true,
    async handler() {
      for (const [index, element] of builtElements().entries()) {
        const [folder, root] = index ? ['scene/', '../../'] : ['', '../'];
        const file = `dist/lib/elements/${folder}${element.tagName}.d.ts`;
        const [declared] = (await this.fs.readFile(file, { encoding: 'utf8' })).split(MARK);
        await this.fs.writeFile(file, declared + MARK + accessorsOf(element, root));
      }
    },
  },
};

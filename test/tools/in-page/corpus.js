// Suites over the corpus, which the test runner serves under `/corpus/`.
import { expect } from 'chai';

/** The runner's answer on a machine that is not meant to have a corpus. */
const NO_CONTENT = 204;

/** A suite over the files of a folder of the corpus that has no index. */
export async function describeFiles(title, folder, define) {
  const { status } = await fetch(`/corpus/${folder}/SOURCES.md`);
  (status === NO_CONTENT ? describe.skip : describe)(title, () => define(`/corpus/${folder}`));
}

/**
 * A suite over one folder of the corpus. `define` is given the list called `listName` in the folder's index. The suite
 * fails if that is missing or empty, and is skipped only where no corpus is expected.
 */
export async function describeCorpus(title, folder, listName, define) {
  const response = await fetch(`/corpus/${folder}/index.json`);
  const isExpected = response.status !== NO_CONTENT;
  const list = isExpected && response.ok ? (await response.json())[listName] : [];
  (isExpected ? describe : describe.skip)(title, () => {
    it('is there', () => expect(list, `${listName} in the corpus's ${folder}/index.json`).to.not.be.empty);
    define(list);
  });
}

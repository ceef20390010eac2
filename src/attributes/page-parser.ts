/** What the DOM tells of how far the page's parser has come, and so whether an element has all its `<param>`s. */

/** Whether the parser has put a node after the element, or after an ancestor. */
function isFollowed(element: Element): boolean {
  // Scripts append elements to the body whatever is open, so where one may have run, only text is proof.
  const holdsScript = !!element.querySelector('script');
  for (let node: Node | null = element; node; node = node.parentNode) {
    for (let next = node.nextSibling; next; next = next.nextSibling)
      if (next.nodeType === next.TEXT_NODE || !(holdsScript || (next as HTMLScriptElement).async))
        return true;
  }
  return false;
}

/** Whether more children may still arrive, as they may in an element that nothing follows yet. */
export function isBeingParsed(element: Element): boolean {
  const isInLoadingPage = document.readyState === 'loading' && element.getRootNode() === document;
  return isInLoadingPage && !isFollowed(element);
}

/**
 * Has the browser refuse files from any origin but the page's own and those that its owner lists. Checking names here
 * would miss redirects and the images that an atlas names; a content security policy misses nothing.
 */
export function restrictOrigins(onRefusal: () => void): void {
  const listed = document.querySelector<HTMLMetaElement>('meta[name="allowed-origins"]')?.content ?? '';
  // In a sandboxed iframe `'self'` may match nothing, so the origin is also named. A page on disk has none to name.
  const own = location.host ? location.origin : '';
  const sources = ["'self'", own, ...listed.split(/[\s,;]+/)].join(' ');
  const policy = document.createElement('meta');
  policy.httpEquiv = 'Content-Security-Policy';
  // The frames of an animated image are files of this page's own making.
  policy.content = `img-src ${sources} blob:; connect-src ${sources}`;
  document.head.append(policy);

  addEventListener('securitypolicyviolation', ({ effectiveDirective, disposition }) => {
    if (disposition === 'enforce' && /^(img|connect)-src/.test(effectiveDirective)) onRefusal();
  });
}

import DOMPurify from 'dompurify';

/** The result is shown in an `img`, which runs and fetches nothing even if something slipped through. */
export function cleanSvg(markup: string): Blob {
  const cleaned = DOMPurify.sanitize(markup, {
    USE_PROFILES: { svg: true, svgFilters: true },
    ADD_TAGS: ['use'],
    RETURN_DOM_FRAGMENT: true,
  })?.querySelector('svg');
  return new Blob(cleaned ? [new XMLSerializer().serializeToString(cleaned)] : [], { type: 'image/svg+xml' });
}

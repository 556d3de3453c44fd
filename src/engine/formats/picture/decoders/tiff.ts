import utif from 'utif2';
import { requireWithinLimit, type Decoded } from '../pixels';

const TAGS = { kind: 't254', width: 't256', height: 't257', colors: 't262', orientation: 't274' };
const BY_PALETTE = 3;

export function decode(bytes: Uint8Array): Decoded {
  const { buffer } = new Uint8Array(bytes);
  const tag = (page: utif.IFD, name: keyof typeof TAGS): number =>
    (page[TAGS[name]] as number[] | undefined)?.[0] ?? 0;
  // The lowest bit marks a thumbnail.
  const pages = utif.decode(buffer).filter((page) => (tag(page, 'kind') & 1) === 0);
  const [first] = pages;
  if (!first) throw new Error('it has no pixels');
  requireWithinLimit(tag(first, 'width'), tag(first, 'height'));
  utif.decodeImage(buffer, first);
  return {
    width: first.width,
    height: first.height,
    data: utif.toRGBA8(first),
    orientation: tag(first, 'orientation'),
    palette: tag(first, 'colors') === BY_PALETTE,
    frames: pages.length,
  };
}

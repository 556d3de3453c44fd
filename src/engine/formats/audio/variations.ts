import type { FileVariation, Varied } from '../variations';
import { mediaKind } from './kind';
import { contentDigest, type Media } from './model';
import { encodedSound } from './streams';

export function audioVariations({ file, view, seed, others }: Varied<Media>): FileVariation[] {
  const kind = mediaKind(file.bytes)!;
  const other = others.find(
    ({ bytes }) => mediaKind(bytes) === kind && contentDigest(encodedSound(kind, bytes)) !== view.content,
  );
  const names =
    seed?.content === view.content
      ? Object.keys(view.tags).filter((name) => name !== 'tracks' && name !== 'discs')
      : [];
  const [changed, kept] = [
    names.find((it) => view.tags[it] !== seed!.tags[it]),
    names.find((it) => view.tags[it] === seed!.tags[it]),
  ];
  const tagged = (tags: Media['tags']): Media => ({ ...view, tags: { ...view.tags, ...tags } });
  const variations: (FileVariation | undefined | false | '')[] = [
    other && { code: 'other_sound', words: `is a copy of ${other.name}`, label: 'wrong', bytes: other.bytes },
    changed && {
      code: 'tag_wrong',
      words: `has a slip in its ${changed}`,
      label: 'wrong',
      view: tagged({ [changed]: `${view.tags[changed]}1` }),
    },
    kept && { code: 'tag_lost', words: `has lost its ${kept}`, label: 'wrong', view: tagged({ [kept]: '' }) },
    !view.tags.tracks && {
      code: 'tracks_counted',
      words: "also gives the number of the album's tracks",
      label: 'harmless',
      view: tagged({ tracks: 12 }),
    },
  ];
  return variations.flatMap((it) => it || []);
}

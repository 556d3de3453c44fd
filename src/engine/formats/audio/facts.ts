import { parseBuffer, type ICommonTagsResult } from 'music-metadata';
import { dataView } from '../../base/bytes';
import { compact, round } from '../compact';
import { mediaKind } from './kind';
import { contentDigest, type Media } from './model';
import { encodedSound, mp4Boxes } from './streams';

const MEDIA_TYPES = {
  wav: 'audio/wav',
  mp3: 'audio/mpeg',
  flac: 'audio/flac',
  ogg: 'audio/ogg',
  mp4: 'video/mp4',
  matroska: 'video/x-matroska',
};

export async function readMedia(bytes: Uint8Array): Promise<Media> {
  const kind = mediaKind(bytes)!;
  const pieces = encodedSound(kind, bytes);
  const length = pieces.reduce((sum, piece) => sum + piece.length, 0);
  if (length === 0) throw new Error('it holds no sound');
  const { format, common, native } = await parseBuffer(
    bytes,
    { mimeType: MEDIA_TYPES[kind], size: bytes.length },
    { duration: true },
  );
  // An MP3's stated length depends on a note that some taggers drop, so its frames are counted.
  const rate = format.sampleRate ?? 0;
  const film = kind === 'mp4' ? filmFacts(bytes) : undefined;
  const seconds =
    kind === 'mp3'
      ? (pieces.length * (rate >= 32000 ? 1152 : 576)) / rate
      : (film?.seconds ?? format.duration);
  const track = format.trackInfo.find((it) => it.video?.pixelWidth)?.video;
  return {
    ...compact({
      kind: (kind === 'ogg' && /vorbis|opus/.exec(format.codec?.toLowerCase() ?? '')?.[0]) || kind,
      seconds: Number.isFinite(seconds) ? round(seconds!, 1) : undefined,
      channels: format.numberOfChannels,
      sample_rate: format.sampleRate,
      bitrate: kind === 'mp3' && rate ? round(length / seconds! / 125, 0) : undefined,
      video: film?.video ?? (track && compact({ width: track.pixelWidth, height: track.pixelHeight })),
      covers: common.picture?.map((it) => contentDigest([it.data])),
      content: contentDigest(pieces),
    }),
    tags: tagsOf({ ...common, comment: common.comment ?? commentsOfFfmpeg(Object.values(native).flat()) }),
  };
}

/** The library reads an MP4's sound track only. */
function filmFacts(bytes: Uint8Array): Pick<Media, 'seconds' | 'video'> {
  const [header] = mp4Boxes(bytes, 'moov', 'mvhd').map(dataView);
  const seconds =
    header &&
    (header.getUint8(0) === 1
      ? Number(header.getBigUint64(24)) / header.getUint32(20)
      : header.getUint32(16) / header.getUint32(12));
  const video = mp4Boxes(bytes, 'moov', 'trak', 'tkhd')
    .map(dataView)
    .map((box) => ({ width: box.getUint16(box.byteLength - 8), height: box.getUint16(box.byteLength - 4) }))
    .find((size) => size.width > 0);
  return compact({ seconds: seconds || undefined, video });
}

/** FFmpeg writes an MP3's comment into a frame of its own. */
function commentsOfFfmpeg(frames: readonly { id: string; value: unknown }[]): { text: string }[] {
  return frames.flatMap(({ id, value }) =>
    id.toLowerCase() === 'txxx:comment' ? [{ text: String(value) }] : [],
  );
}

function tagsOf(tags: ICommonTagsResult): Media['tags'] {
  const joined = (values: readonly (string | undefined)[] = []): string =>
    [...new Set(values.map((it) => it?.trim()).filter(Boolean))].join('; ');
  const all = {
    title: tags.title,
    artist: tags.artist,
    album: tags.album,
    album_artist: tags.albumartist,
    composer: joined(tags.composer),
    genre: joined(tags.genre),
    year: tags.year,
    track: tags.track.no,
    tracks: tags.track.of,
    disc: tags.disk.no,
    discs: tags.disk.of,
    bpm: tags.bpm,
    copyright: tags.copyright,
    comment: joined(tags.comment?.filter((it) => !it.descriptor?.startsWith('iTun')).map((it) => it.text)),
    lyrics: joined(tags.lyrics?.map((it) => it.text)),
  };
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value)) as Media['tags'];
}

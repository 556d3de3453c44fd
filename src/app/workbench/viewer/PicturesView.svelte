<script lang="ts">
  import { baseName } from '../../../engine/base/home';
  import { engine } from '../../platform/engine.svelte';
  import type { RecordingRef } from '../../platform/model';
  import Button from '../../ui/Button.svelte';
  import BlobImage from '../BlobImage.svelte';
  import { Query } from '../query.svelte';
  import QueryError from '../QueryError.svelte';
  import { arrowKeys } from './arrow-keys';
  import type { ViewProps } from './types';

  /** Markup is cleaned and drawn on the page's own thread, so a large drawing waits to be asked for. */
  const QUICK_SVG_BYTES = 200_000;

  /** `origin` is the seed's picture that a new one was made from. */
  let { ref, looking, origin }: Omit<ViewProps, 'onpick'> & { origin?: string } = $props();
  let drawsLarge = $state(false);

  async function load(
    ref: RecordingRef,
    file: string,
    state: string,
    large: boolean,
  ): Promise<Blob | 'large' | undefined> {
    const picture = await engine.viewPicture(ref, { file, state });
    if (picture?.type !== 'image/svg+xml') return picture;
    if (picture.size > QUICK_SVG_BYTES && !large) return 'large';
    const [{ cleanSvg }, markup] = await Promise.all([import('./clean-svg'), picture.text()]);
    return cleanSvg(markup);
  }

  const query = new Query(
    () => ({
      ref,
      sides: [
        { state: 'seed', file: origin ?? looking.file },
        { state: looking.state === 'seed' ? 'end' : looking.state, file: looking.file },
      ],
      drawsLarge,
    }),
    ({ ref, sides, drawsLarge }) =>
      Promise.all(
        sides.map(async ({ state, file }) => ({
          state,
          file,
          blob: await load(ref, file, state, drawsLarge),
        })),
      ),
  );
</script>

<QueryError {query} />
<div class="document" role="group" aria-label="Pictures" {@attach arrowKeys}>
  {#each query.answer ?? [] as { state, file, blob } (state)}
    <figure>
      <figcaption class="truncate">
        <span class="eyebrow">{state}</span>
        {#if origin}<span class="muted small">{baseName(file)}</span>{/if}
      </figcaption>
      {#if blob === 'large'}
        <Button size="small" onclick={() => (drawsLarge = true)}>Draw this large picture</Button>
      {:else if blob}
        <BlobImage {blob} alt="The picture in {state}" />
      {:else}
        <p class="muted small">It does not exist here.</p>
      {/if}
    </figure>
  {/each}
</div>

<style>
  .document {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 10px;
    padding: 12px 14px;
    background: var(--canvas);
  }
  figure {
    container-type: size;
  }
  figure :global(img) {
    height: calc(100cqh - 20px);
    object-fit: contain;
  }
  figcaption {
    margin-bottom: 4px;
  }
</style>

<script lang="ts">
  import { engine } from '../../platform/engine.svelte';
  import Badge from '../../ui/Badge.svelte';
  import type { Path } from '../../worker/viewer/types';
  import BlockView from './BlockView.svelte';
  import { colourOf, inkOn } from './formatting';
  import { getFreeMark } from './freed';
  import type { ViewProps } from './types';
  import VirtualRows from './VirtualRows.svelte';

  const POINTS_A_CM = 72 / 2.54;

  let { ref, looking, onpick }: ViewProps = $props();
  const freeMark = getFreeMark();
  const pick = (path: Path): void => onpick({ lens: 'slides', path });
  const share = (part: number | undefined, whole: number): string | undefined =>
    part === undefined ? undefined : `${(part / whole) * 100}%`;
</script>

<VirtualRows
  label="Slides"
  {looking}
  usualHeight={320}
  question={{ ref, looking }}
  ask={(it, span) => engine.viewSlides(it.ref, { ...it.looking, ...span })}
>
  {#snippet row({ number, width, height, background, shapes, notes, isChanged })}
    <figure>
      <figcaption class="row muted small">
        Slide {number}{#if isChanged}<Badge tone="warn">changed</Badge>{/if}
      </figcaption>
      <div
        class="paper"
        style:aspect-ratio={width / height}
        style:background-color={colourOf(background)}
        style:color={inkOn(colourOf(background))}
        style:--point="{100 / (width * POINTS_A_CM)}cqw"
      >
        {#each shapes as shape, index (index)}
          {const fill = $derived(colourOf(shape.fill))}
          <div
            class={['shape', { placed: shape.x !== undefined, changed: shape.mark }]}
            data-kind={shape.kind}
            data-align={shape.verticalAlign}
            style:left={share(shape.x, width)}
            style:top={share(shape.y, height)}
            style:width={share(shape.width, width)}
            style:height={share(shape.height, height)}
            style:rotate={shape.rotation ? `${shape.rotation}deg` : undefined}
            style:background-color={fill}
            style:border-color={colourOf(shape.line)}
            style:color={inkOn(fill)}
          >
            <button
              class="whole"
              data-row
              data-value
              tabindex="-1"
              data-free={freeMark({ lens: 'slides', path: shape.path })}
              title={shape.name}
              aria-label="The shape {shape.name}"
              onclick={() => pick(shape.path)}
            ></button>
            {#each shape.blocks as block, at (at)}<div class="block">
                <BlockView {block} lens="slides" {onpick} />
              </div>{/each}
          </div>
        {/each}
      </div>
      {#if notes}
        <button
          class="muted small notes"
          data-row
          data-value
          tabindex="-1"
          data-free={freeMark({ lens: 'slides', path: notes.path })}
          onclick={() => pick(notes.path)}
        >
          Notes: {notes.text}
        </button>
      {/if}
    </figure>
  {/snippet}
</VirtualRows>

<style>
  figure {
    max-width: 800px;
    margin: auto;
    padding: 8px 0;
  }
  .paper {
    position: relative;
    overflow: hidden;
    margin-top: 3px;
    border-radius: 3px;
    box-shadow: var(--shadow);
    container-type: inline-size;
  }
  .shape {
    position: relative;
    display: flex;
    flex-direction: column;
    border: 1px solid transparent;
    font-size: calc(18 * var(--point));
    line-height: 1.15;
  }
  .placed {
    position: absolute;
  }
  .changed {
    outline: 2px dashed var(--warn);
    outline-offset: 2px;
  }
  [data-align='middle'],
  [data-align='center'] {
    justify-content: center;
  }
  [data-align='bottom'] {
    justify-content: end;
  }
  [data-kind='ellipse'] {
    border-radius: 50%;
  }
  [data-kind='image'],
  [data-kind='chart'],
  [data-kind='object'],
  [data-kind='media'] {
    background: repeating-linear-gradient(45deg, var(--hover) 0 6px, var(--sunken) 6px 12px);
  }
  .whole {
    position: absolute;
    inset: -2px;
  }
  .block {
    position: relative;
  }
  .notes {
    margin-top: 4px;
    padding: 2px 4px;
  }
</style>

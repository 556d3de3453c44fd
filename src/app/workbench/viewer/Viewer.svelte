<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import type { Snippet } from 'svelte';
  import { baseName } from '../../../engine/base/home';
  import type { FileChange } from '../../../engine/recommend/types';
  import { engine } from '../../platform/engine.svelte';
  import type { RecordingRef } from '../../platform/model';
  import Segmented from '../../ui/Segmented.svelte';
  import type { Freed, Mode, Source, Spot, Viewing } from '../../worker/viewer/types';
  import { Query } from '../query.svelte';
  import QueryError from '../QueryError.svelte';
  import ComparedView from './ComparedView.svelte';
  import { freeTest, setFreeMark } from './freed';
  import GridView from './GridView.svelte';
  import LinesView from './LinesView.svelte';
  import { marksIn } from './marks';
  import ParagraphsView from './ParagraphsView.svelte';
  import PicturesView from './PicturesView.svelte';
  import SlidesView from './SlidesView.svelte';
  import TreeView from './TreeView.svelte';
  import './viewer.css';

  const MODE_WORDS: Record<Mode, string> = {
    grid: 'Grid',
    paragraphs: 'Text',
    slides: 'Slides',
    picture: 'Picture',
    compared: 'Side by side',
    fields: 'Fields',
    tree: 'Tree',
    lines: 'Lines',
  };

  interface Props {
    ref: RecordingRef | undefined;
    viewing: Viewing | undefined;
    files: string[];
    states: string[];
    changes: FileChange[];
    freed?: Freed;
    /** The seed's file that the one shown was made from. */
    origin?: string;
    onview(viewing: Viewing): void;
    onpick?(ref: RecordingRef, source: Source, spot: Spot): void;
    /** Is told whether the view has values to click. */
    footer?: Snippet<[boolean]>;
  }

  let {
    ref: wanted,
    viewing,
    files,
    states,
    changes,
    freed,
    origin,
    onview,
    onpick: pick,
    footer,
  }: Props = $props();

  const query = new Query(
    () => wanted && viewing && { ref: wanted, viewing },
    (it) => engine.viewFacts(it.ref, it.viewing),
  );

  // The views follow the answered question, so that they never mix one file's facts with another's name.
  const facts = $derived(query.answer);
  const ref = $derived(query.question?.ref);
  const shown = $derived(query.question?.viewing);
  const file = $derived(shown?.file);
  const focus = $derived(shown?.focus);
  let search = $derived.by(() => (void file, void focus, ''));
  let preferred = $derived.by((): Mode | undefined => (void file, void focus, undefined));
  const mode = $derived(preferred && facts?.modes.includes(preferred) ? preferred : facts?.focusMode);
  const lens = $derived(mode === 'tree' || mode === 'lines' ? undefined : facts?.lens);
  const looking = $derived(
    shown && {
      file: shown.file,
      state: shown.state,
      search,
      focus: focus?.lens === lens ? focus?.pointer : undefined,
    },
  );
  const change = $derived(changes.find((it) => it.file === file));
  const canClick = $derived(mode && mode !== 'picture' && (mode !== 'lines' || facts?.takesLineChecks));

  const isFree = $derived(freed && freeTest(freed));
  setFreeMark((spot) => (isFree?.(spot) ? '' : undefined));

  function onpick(spot: Spot): void {
    pick?.(ref!, { file: looking!.file, state: looking!.state }, spot);
  }
</script>

<section aria-label="Document">
  {#if viewing}
    <div class="tools">
      <div class="row grow source">
        <select
          class="file truncate"
          aria-label="File shown"
          value={viewing.file}
          onchange={(event) => onview({ file: event.currentTarget.value, state: viewing.state })}
        >
          {#each files.includes(viewing.file) ? files : [viewing.file, ...files] as path (path)}
            {const isAlone = $derived(files.every((it) => it === path || !it.endsWith(`/${baseName(path)}`)))}
            <option value={path}>{isAlone ? baseName(path) : path}</option>
          {/each}
        </select>
        <select
          aria-label="State shown"
          value={viewing.state}
          onchange={(event) => onview({ file: viewing.file, state: event.currentTarget.value })}
        >
          {#each states as state (state)}<option>{state}</option>{/each}
        </select>
      </div>
      {#if facts && mode && facts.modes.length > 1}
        <Segmented
          label="Shown as"
          options={facts.modes.map((value) => ({ value, label: MODE_WORDS[value] }))}
          value={mode}
          onchange={(next) => (preferred = next)}
        />
      {/if}
      <label class="search">
        <Search size={13} class="muted" />
        <input
          type="search"
          aria-label="Search the document"
          aria-keyshortcuts="/"
          placeholder="Search"
          disabled={!mode || mode === 'picture'}
          bind:value={search}
        />
      </label>
    </div>
  {/if}
  <QueryError {query} />
  {#if facts?.note}<p class="muted note">{facts.note}</p>{/if}
  {#if ref && looking && facts && mode}
    {#key `${file} ${mode}`}
      {#if mode === 'grid'}
        <GridView {ref} {looking} {onpick} {lens} {facts} />
      {:else if mode === 'paragraphs'}
        <ParagraphsView {ref} {looking} {onpick} />
      {:else if mode === 'slides'}
        <SlidesView {ref} {looking} {onpick} />
      {:else if mode === 'picture'}
        <PicturesView {ref} {looking} {origin} />
      {:else if mode === 'compared'}
        <ComparedView {ref} {looking} {onpick} lens={facts.comparedLens} />
      {:else if mode === 'lines'}
        <LinesView {ref} {looking} {onpick} />
      {:else}
        <TreeView
          {ref}
          {looking}
          {onpick}
          {lens}
          marks={marksIn(change?.lens === lens ? change : undefined, looking.state)}
        />
      {/if}
    {/key}
    {@render footer?.(Boolean(canClick))}
  {:else if !viewing}
    <p class="muted note">No file is owned yet. Add a path under Files.</p>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  .tools {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
    padding: 6px 8px;
    border-bottom: 1px solid var(--line);
    background: var(--sunken);
  }
  .source {
    flex: 3 1 170px;
    gap: 6px;
  }
  select,
  input {
    min-height: 26px;
    padding: 0 22px 0 7px;
    border-color: var(--line);
    font-size: var(--small);
  }
  select {
    flex: none;
    width: auto;
    max-width: 120px;
    field-sizing: content;
  }
  .file {
    flex: 1;
    width: 0;
    max-width: none;
    font-weight: 550;
  }
  .search {
    position: relative;
    flex: 1 1 90px;
  }
  .search :global(svg) {
    position: absolute;
    top: 7px;
    left: 7px;
  }
  input {
    padding: 0 4px 0 24px;
  }
  .note {
    padding: 12px 14px;
  }
</style>

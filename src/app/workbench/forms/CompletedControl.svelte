<script lang="ts">
  import { engine } from '../../platform/engine.svelte';
  import { project } from '../../platform/project.svelte';
  import Disclosure from '../../ui/Disclosure.svelte';
  import Field from '../../ui/Field.svelte';
  import Suggest from '../../ui/Suggest.svelte';
  import { Query } from '../query.svelte';
  import type { Completed, Scope } from './spec';

  interface Props {
    label: string;
    hint?: string;
    bare: boolean;
    input: Completed;
    text: string;
    scope: Scope;
    onchange: (text: string) => void;
  }

  let { label, hint, bare, input, text, scope, onchange }: Props = $props();
  const { file, lens, reader, table, ownLens } = $derived(scope);
  const query = new Query(
    () =>
      project.ref &&
      (reader && input === 'pointer'
        ? undefined
        : { ref: project.ref, wanted: { input, text, file, lens, table, ownLens } }),
    ({ ref, wanted }) => engine.complete(ref, wanted),
  );
  const help = $derived(query.answer);
  const found = $derived(
    text && help?.found !== undefined
      ? `There ${help.foundIn === 'seed' ? 'in the seed' : 'at the end'}: ${help.found}`
      : undefined,
  );

  /** Choosing a branch leaves a slash to go on from. */
  function dropLastSlash(): void {
    if (input === 'pointer' && text.endsWith('/') && query.isCurrent && help?.found === undefined)
      onchange(text.slice(0, -1));
  }
</script>

<div>
  <Field {label} hint={found ?? hint} {bare}>
    {#snippet children(control)}
      <Suggest
        {...control}
        class={{ mono: input === 'pointer' }}
        placeholder={input === 'pointer' ? 'Press ↓ to browse the document' : undefined}
        value={text}
        suggestions={help?.suggestions ?? []}
        {onchange}
        onblur={dropLastSlash}
      />
    {/snippet}
  </Field>
  {#if help?.alternatives.length}
    <Disclosure summary="Other ways to point here ({help.alternatives.length})">
      <ul>
        {#each help.alternatives as pointer (pointer)}
          <li><button class="mono" onclick={() => onchange(pointer)}>{pointer}</button></li>
        {/each}
      </ul>
    </Disclosure>
  {/if}
</div>

<style>
  button {
    width: 100%;
    margin-bottom: 4px;
    padding: 4px 8px;
    border-radius: var(--radius);
    background: var(--sunken);
    word-break: break-all;
  }
  button:hover {
    background: var(--accent-soft);
  }
</style>

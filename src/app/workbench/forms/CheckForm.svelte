<script lang="ts">
  import { untrack } from 'svelte';
  import { isGuard } from '../../../engine/task/checks';
  import type { Check } from '../../../engine/task/schema';
  import type { JsonObject } from '../../../engine/base/json-value';
  import Disclosure from '../../ui/Disclosure.svelte';
  import Field from '../../ui/Field.svelte';
  import Switch from '../../ui/Switch.svelte';
  import Entries from './Entries.svelte';
  import { KINDS } from './kinds';
  import { asKind, COMMON_ENTRIES } from './new-check';
  import { fieldsOf, patched, type Scope } from './spec';

  interface Props {
    check: Check;
    scope: Scope;
    /** Inside an option of `any_of`, which alone has an id, a goal and a guard. */
    nested?: boolean;
    onchange: (check: Check, typedIn?: string) => void;
  }

  let { check, scope, nested = false, onchange }: Props = $props();
  const form = $derived(KINDS[check.kind]);
  const record = $derived(check as JsonObject);
  const kinds = $derived(Object.entries(KINDS).filter(([kind]) => !nested || kind !== 'any_of'));
  const more = $derived([...(form.more ?? []), ...(nested ? [] : COMMON_ENTRIES)]);
  let showsMore = $state(
    untrack(() => fieldsOf(form.more ?? []).some(({ key }) => record[key] !== undefined)),
  );

  const change = (next: JsonObject, typedIn?: string): void => onchange(next as Check, typedIn);

  function setGuard(guard: boolean): void {
    change(patched(record, { guard: guard === (check.kind === 'rest_unchanged') ? undefined : guard }));
  }
</script>

<div class="stack">
  <Field label="Kind">
    {#snippet children(control)}
      <select
        {...control}
        value={check.kind}
        onchange={(event) => onchange(asKind(check, event.currentTarget.value as Check['kind'], scope))}
      >
        {#each new Set(kinds.map(([, { group }]) => group)) as group (group)}
          <optgroup label={group}>
            {#each kinds.filter(([, it]) => it.group === group) as [kind, { label }] (kind)}
              <option value={kind}>{label}</option>
            {/each}
          </optgroup>
        {/each}
      </select>
    {/snippet}
  </Field>
  {#key check.kind}
    <Entries entries={form.entries} {record} {scope} onchange={change} />
    {#if more.length > 0}
      <Disclosure summary="More options" bind:open={showsMore}>
        <div class="stack">
          <Entries entries={more} {record} {scope} onchange={change} />
          {#if !nested}<Switch
              label="A guard: it earns no progress"
              checked={isGuard(check)}
              onchange={setGuard}
            />{/if}
        </div>
      </Disclosure>
    {/if}
  {/key}
</div>

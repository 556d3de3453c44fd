<script lang="ts">
  import { LENS_NAMES } from '../../engine/formats/all';
  import type { LensName } from '../../engine/formats/lens';
  import type { Parameter } from '../../engine/task/suite-fields';
  import type { Json } from '../../engine/base/json-value';
  import Choice from '../forms/Choice.svelte';
  import { NUMBER, OPTIONAL_TEXT, pairLines, TEXT, VALUE, VALUE_LINES } from '../forms/codecs';
  import { patched, unlessEmpty } from '../forms/edit';
  import TypedField from '../forms/TypedField.svelte';
  import Disclosure from '../ui/Disclosure.svelte';
  import CompletedControl from '../workbench/forms/CompletedControl.svelte';
  import { asKind, kindOf, KINDS } from './parameter-kinds';

  interface Props {
    parameter: Parameter;
    files: string[];
    onchange(parameter: Parameter, field?: string): void;
  }

  const LENSES = { '': 'None', ...Object.fromEntries(LENS_NAMES.map((name) => [name, name])) };

  let { parameter, files, onchange }: Props = $props();

  const kind = $derived(kindOf(parameter));
  const source = $derived(parameter.source);

  function change(patch: Partial<Parameter>): void {
    onchange(patched(parameter, patch), String(Object.keys(patch)));
  }

  function changeSource(patch: Partial<NonNullable<Parameter['source']>>): void {
    change({ source: patched(source!, patch) });
  }
</script>

<Choice
  label="Values come from"
  options={KINDS}
  value={kind}
  onchange={(next) => onchange(asKind(parameter, next, files[0] ?? ''))}
/>
{#if kind === 'list'}
  <TypedField
    label="Values"
    hint="One a line."
    multiline
    codec={VALUE_LINES}
    value={(parameter.values ?? []) as Json[]}
    onchange={(values) => change({ values })}
  />
{:else if kind === 'map'}
  <TypedField
    label="Values"
    hint="One a line: what the prompt shows = what the file stores."
    multiline
    codec={pairLines(VALUE)}
    value={parameter.values as Record<string, Json>}
    onchange={(values) => change({ values })}
  />
{:else if source}
  <TypedField
    label="File"
    mono
    codec={TEXT}
    value={source.file}
    suggestions={files}
    onchange={(file) => changeSource({ file })}
  />
  <CompletedControl
    label="Pointer to the list"
    hint="Empty for a text file’s lines."
    input="pointer"
    bare={false}
    scope={source}
    text={source.pointer ?? ''}
    onchange={(text) => changeSource({ pointer: text || undefined })}
  />
  <div class="columns">
    <TypedField
      label="Only those matching"
      placeholder="[name=item]"
      mono
      codec={OPTIONAL_TEXT}
      value={source.matching}
      onchange={(matching) => changeSource({ matching })}
    />
    <TypedField
      label="Or a SQLite table"
      mono
      codec={OPTIONAL_TEXT}
      value={source.table}
      onchange={(table) => changeSource({ table })}
    />
    <Choice
      label="Lens"
      options={LENSES}
      value={source.lens ?? ''}
      onchange={(lens) => changeSource({ lens: (lens || undefined) as LensName | undefined })}
    />
  </div>
  <TypedField
    label="Fields of one record"
    hint="One a line: a name = its pointer or column."
    multiline
    mono
    codec={pairLines(TEXT)}
    value={parameter.fields ?? {}}
    onchange={(fields) => change({ fields: unlessEmpty(fields) })}
  />
{:else}
  <div class="columns">
    <TypedField label="From" codec={NUMBER} value={parameter.min} onchange={(min) => change({ min })} />
    <TypedField label="To" codec={NUMBER} value={parameter.max} onchange={(max) => change({ max })} />
    <TypedField
      label="In steps of"
      placeholder="1"
      codec={NUMBER}
      value={parameter.step}
      onchange={(step) => change({ step })}
    />
  </div>
{/if}
<Disclosure summary="The value in the recording">
  <TypedField
    label="Recorded value"
    hint="Only needed when it cannot be found out."
    codec={VALUE}
    value={parameter.recorded ?? ''}
    onchange={(recorded) => change({ recorded: recorded === '' ? undefined : recorded })}
  />
</Disclosure>

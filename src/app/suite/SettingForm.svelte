<script lang="ts">
  import type { Setting } from '../../engine/task/suite-fields';
  import Choice from '../forms/Choice.svelte';
  import { TEXT, VALUE } from '../forms/codecs';
  import TypedField from '../forms/TypedField.svelte';
  import Button from '../ui/Button.svelte';
  import CompletedControl from '../workbench/forms/CompletedControl.svelte';

  interface Props {
    setting: Setting;
    files: string[];
    onchange(setting: Setting): void;
    onremove?: () => void;
  }

  const WAYS = { pointer: 'A value, by its pointer', line: 'A line of text' };

  let { setting, files, onchange, onremove }: Props = $props();
</script>

<div class="stack">
  <TypedField
    label="File"
    mono
    codec={TEXT}
    value={setting.file}
    suggestions={files}
    onchange={(file) => onchange({ ...setting, file })}
  />
  <Choice
    label="Replace"
    options={WAYS}
    value={setting.line === undefined ? 'pointer' : 'line'}
    onchange={(way) => onchange({ file: setting.file, [way]: '', value: setting.value })}
  />
  {#if setting.line === undefined}
    <CompletedControl
      label="Pointer"
      input="pointer"
      bare={false}
      scope={{ file: setting.file }}
      text={setting.pointer ?? ''}
      onchange={(pointer) => onchange({ ...setting, pointer })}
    />
    <TypedField
      label="New value"
      codec={VALUE}
      value={setting.value}
      onchange={(value) => onchange({ ...setting, value })}
    />
  {:else}
    <TypedField
      label="The line"
      codec={TEXT}
      value={setting.line}
      onchange={(line) => onchange({ ...setting, line })}
    />
    <TypedField
      label="New line"
      codec={TEXT}
      value={String(setting.value)}
      onchange={(value) => onchange({ ...setting, value })}
    />
  {/if}
  {#if onremove}<span>
      <Button size="small" variant="ghost" onclick={onremove}>Do not set this</Button>
    </span>{/if}
</div>

<style>
  .stack {
    gap: 8px;
    padding-left: 10px;
    border-left: 2px solid var(--line-strong);
  }
</style>

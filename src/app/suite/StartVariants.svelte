<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Setting, Variant } from '../../engine/task/suite-fields';
  import { TEXT } from '../forms/codecs';
  import { freeName, patched, unlessEmpty, type TaskProps } from '../forms/edit';
  import Item from '../forms/Item.svelte';
  import Section from '../forms/Section.svelte';
  import TypedField from '../forms/TypedField.svelte';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import SettingForm from './SettingForm.svelte';

  let { task, onchange, files, recorded }: TaskProps & { files: string[]; recorded: string[] } = $props();

  const variants = $derived(task.variants ?? []);

  function set(next: Variant[], field?: string): void {
    onchange(patched(task, { variants: unlessEmpty(next) }), field);
  }

  function change(index: number, patch: Partial<Variant>, field?: string): void {
    set(variants.with(index, { ...variants[index]!, ...patch }), field && `variants/${index}/${field}`);
  }

  function newSetting(): Setting {
    const file = files[0] ?? '';
    return /\.(txt|md|csv)$/i.test(file) ? { file, line: '', value: '' } : { file, pointer: '', value: '' };
  }

  function add(): void {
    const name = freeName('other', [...recorded, ...variants.map((variant) => variant.name)]);
    set([...variants, { name, set: [newSetting()] }]);
  }
</script>

<Section
  title="Start variants"
  about="Further states to start from. Set a value in the seed, or record seed-X/ with end-X/ in the capture."
>
  {#snippet action()}<Button size="small" icon={Plus} onclick={add}>Add a start</Button>{/snippet}
  {#each recorded as name (name)}
    <Item title="seed-{name}">{#snippet beside()}<Badge>recorded</Badge>{/snippet}</Item>
  {/each}
  {#each variants as variant, index (index)}
    <Item title="Start {index + 2}" onremove={() => set(variants.toSpliced(index, 1))}>
      <TypedField
        label="Call it"
        mono
        codec={TEXT}
        value={variant.name}
        onchange={(name) => change(index, { name }, 'name')}
      />
      {#each variant.set as setting, at (at)}
        <SettingForm
          {setting}
          {files}
          onchange={(next) => change(index, { set: variant.set.with(at, next) }, String(at))}
          onremove={variant.set.length > 1
            ? () => change(index, { set: variant.set.toSpliced(at, 1) })
            : undefined}
        />
      {/each}
      <div>
        <Button
          size="small"
          variant="ghost"
          icon={Plus}
          onclick={() => change(index, { set: [...variant.set, newSetting()] })}
        >
          Set another value
        </Button>
      </div>
    </Item>
  {/each}
</Section>

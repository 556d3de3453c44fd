<script lang="ts">
  import Database from '@lucide/svelte/icons/database';
  import FileText from '@lucide/svelte/icons/file-text';
  import PaintBucket from '@lucide/svelte/icons/paint-bucket';
  import Sheet from '@lucide/svelte/icons/sheet';
  import Wallet from '@lucide/svelte/icons/wallet';
  import { openSample } from './open';
  import { SAMPLES } from './samples';

  const ICONS = { text: FileText, colour: PaintBucket, sheet: Sheet, records: Wallet, database: Database };
</script>

<section class="stack" aria-labelledby="samples-title">
  <h2 id="samples-title" class="eyebrow">Try a sample</h2>
  <ul>
    {#each SAMPLES as sample (sample.name)}
      {const Glyph = $derived(ICONS[sample.kind])}
      <li>
        <button onclick={() => openSample(sample)}>
          <span class="visually-hidden">Sample:</span>
          <span class="glyph"><Glyph size={18} strokeWidth={1.75} /></span>
          <strong>{sample.title}</strong>
          <span class="muted small">{sample.application}</span>
        </button>
      </li>
    {/each}
  </ul>
</section>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(145px, 1fr));
    gap: 10px;
  }
  button {
    position: relative;
    display: grid;
    width: 100%;
    height: 100%;
    padding: 12px 14px;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  button:hover {
    border-color: var(--accent);
  }
  .glyph {
    margin-bottom: 4px;
    color: var(--accent);
  }
  strong {
    font-weight: 550;
  }
</style>

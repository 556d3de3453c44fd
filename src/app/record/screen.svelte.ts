import type { Layer } from '../platform/model';
import { pack, packable } from '../platform/packs';

/** A screen or window that the author shares, for a screenshot at each mark. */
class SharedScreen {
  #stream = $state.raw<MediaStream>();

  readonly isAvailable = navigator.mediaDevices?.getDisplayMedia !== undefined;
  readonly isShared = $derived(this.#stream !== undefined);

  async share(): Promise<void> {
    try {
      this.#stream = await navigator.mediaDevices.getDisplayMedia({ video: { displaySurface: 'window' } });
      this.#stream.getVideoTracks()[0]?.addEventListener('ended', () => this.stop());
    } catch (error) {
      // This is how closing the browser's chooser is told.
      if (!(error instanceof DOMException && error.name === 'NotAllowedError')) throw error;
    }
  }

  stop(): void {
    for (const track of this.#stream?.getTracks() ?? []) track.stop();
    this.#stream = undefined;
  }

  /** A layer with the state's screenshot, or none when nothing is shared. */
  async layers(state: string): Promise<Layer[]> {
    if (!this.#stream) return [];
    const video = document.createElement('video');
    video.muted = true;
    video.srcObject = this.#stream;
    await video.play();
    const canvas = new OffscreenCanvas(video.videoWidth, video.videoHeight);
    canvas.getContext('2d')!.drawImage(video, 0, 0);
    video.srcObject = null;
    const name = `${state}.png`;
    return [{ name, folder: '', ...(await pack(name, [packable(name, await canvas.convertToBlob())])) }];
  }
}

export const sharedScreen = new SharedScreen();

// Chromium's own interfaces, which TypeScript's DOM library lacks.

interface Window {
  showDirectoryPicker?(options?: { id?: string }): Promise<FileSystemDirectoryHandle>;
  launchQueue?: { setConsumer(consume: (launch: { files: FileSystemFileHandle[] }) => void): void };
}

interface FileSystemHandle {
  requestPermission(options: { mode: 'read' | 'readwrite' }): Promise<PermissionState>;
}

import type { ComponentChildren } from "preact";

interface Props {
  accept: string;
  multiple?: boolean;
  onPick(files: File[]): void;
  children: ComponentChildren;
}

export function FileButton({ accept, multiple, onPick, children }: Props) {
  function pick(input: HTMLInputElement): void {
    const files = [...(input.files ?? [])];
    // Cleared, so that the same file can be picked again once it is mended.
    input.value = "";
    if (files.length > 0) onPick(files);
  }
  return (
    <label class="button">
      {children}
      <input
        class="unseen"
        type="file"
        accept={accept}
        multiple={multiple}
        onChange={({ currentTarget }) => pick(currentTarget)}
      />
    </label>
  );
}

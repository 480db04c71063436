import { useRef, useState } from "preact/hooks";

/** Copies a text to the clipboard. `field` is for the control that shows it. */
export function useCopy<Field extends HTMLInputElement | HTMLTextAreaElement>(text: string) {
  const [copied, setCopied] = useState<string>();
  const field = useRef<Field>(null);

  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      // Plain HTTP has no clipboard API.
      if (document.execCommand("copy")) setCopied(text);
    }
  }

  return { field, copy, isCopied: copied === text };
}

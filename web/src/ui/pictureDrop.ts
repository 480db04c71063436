const isPicture = ({ type }: { type: string }) => type.startsWith("image/");

/** The handlers of an element that takes a dropped picture. It has `data-dropping` under one. */
export function pictureDrop(onDrop: (file: File) => void) {
  const mark = (event: DragEvent, isOver: boolean) =>
    (event.currentTarget as Element).toggleAttribute("data-dropping", isOver);
  return {
    onDragOver(event: DragEvent) {
      event.preventDefault();
      mark(event, [...(event.dataTransfer?.items ?? [])].some(isPicture));
    },
    onDragLeave: (event: DragEvent) => mark(event, false),
    onDrop(event: DragEvent) {
      event.preventDefault();
      mark(event, false);
      const files = [...(event.dataTransfer?.files ?? [])];
      if (!files[0] || !files.every(isPicture)) return;
      event.stopPropagation();
      onDrop(files[0]);
    },
  };
}

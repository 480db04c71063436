/** Names with commas between. Each is isolated, so one written from right to left keeps its place. */
export function Names({ names }: { names: string[] }) {
  return (
    <>
      {names.map((name, place) => (
        <span key={place}>
          {place > 0 && ", "}
          <bdi>{name}</bdi>
        </span>
      ))}
    </>
  );
}

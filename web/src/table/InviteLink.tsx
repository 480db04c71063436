import { useRef, useState } from "preact/hooks";
import { api } from "../api/requests";
import { useLoaded } from "../ui/hooks";

export function InviteLink({ id }: { id: string }) {
  const [invite] = useLoaded(() => api.invite(id), id);
  const [copied, setCopied] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  if (!invite) return null;
  const link = invite.invite_url;

  async function copy(): Promise<void> {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      // Plain HTTP has no clipboard API.
      setCopied(document.execCommand("copy"));
    }
  }

  return (
    <div class="invite">
      <label class="field">
        <span>Invite link</span>
        <input ref={input} readOnly value={link} />
      </label>
      <button type="button" class="main" onClick={copy}>
        {copied ? "Copied" : "Copy"}
      </button>
      {/^(localhost|127\.|\[::1\])/.test(new URL(link).host) && (
        <small>
          This link works only on this computer. For friends on your Wi-Fi, start the hall with{" "}
          <code>./run serve --lan</code>. The table will still be here.
        </small>
      )}
    </div>
  );
}

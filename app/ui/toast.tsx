import { clsx } from "clsx";
import { CircleAlert, CircleCheck, X } from "lucide-react";
import { createContext, use, useEffect, useState, type ReactNode } from "react";
import type { Toast } from "~/lib/toast";
import { t } from "~/locales/translate";
import { UNREACHABLE_EVENT } from "./stay-when-unreachable";
import { useHydrated } from "./use-hydrated";

const SUCCESS_SHOWN_MS = 6000;
// A server on the same machine needs no connection.
const OWN_MACHINE = ["localhost", "127.0.0.1", "[::1]"];

const ToastContext = createContext<{ toast: Toast | null; dismiss?: () => void }>({ toast: null });

/** Holds the latest toast from the server until it is dismissed or replaced. Only a success leaves by itself. */
export function ToastProvider({
  incoming,
  children,
}: {
  incoming: Toast | null;
  children: ReactNode;
}): ReactNode {
  const [received, setReceived] = useState(incoming);
  const [latest, setLatest] = useState(incoming);
  const [dismissedId, setDismissedId] = useState<string>();
  if (incoming && incoming.id !== received?.id) {
    setReceived(incoming);
    setLatest(incoming);
  }

  // Sent without a connection, even a tap on a heart would replace the page with an error.
  useEffect(() => {
    const report = (event: Event, text: string): void =>
      setLatest({ id: String(event.timeStamp), tone: "error", title: t("error"), text });
    const holdWhenOffline = (event: SubmitEvent): void => {
      if (navigator.onLine || OWN_MACHINE.includes(location.hostname)) return;
      event.preventDefault();
      event.stopPropagation();
      report(event, t("errors.offline"));
    };
    const listeners = new AbortController();
    const { signal } = listeners;
    window.addEventListener("submit", holdWhenOffline, { capture: true, signal });
    // An earlier success would pass for the answer to this form, and may cover its button.
    for (const type of ["input", "submit"])
      window.addEventListener(type, () => setLatest((shown) => (shown?.tone === "success" ? null : shown)), {
        signal,
      });
    window.addEventListener(UNREACHABLE_EVENT, (event) => report(event, t("errors.unreachable")), { signal });
    return () => listeners.abort();
  }, []);

  useEffect(() => {
    if (latest?.tone !== "success") return undefined;
    const timer = setTimeout(() => setDismissedId(latest.id), SUCCESS_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [latest]);

  const toast = latest && latest.id !== dismissedId ? latest : null;
  return <ToastContext value={{ toast, dismiss: () => setDismissedId(toast?.id) }}>{children}</ToastContext>;
}

/** A modal dialog makes the page behind it inert, so it shows the toast in a Toaster of its own. */
export function Toaster({ className }: { className?: string }): ReactNode {
  const { toast, dismiss } = use(ToastContext);
  const hydrated = useHydrated();
  return (
    <output
      className={clsx(
        "pointer-events-none fixed inset-x-4 bottom-20 z-50 flex justify-center sm:bottom-6 print:hidden",
        className,
      )}
    >
      {toast && (
        <span
          key={toast.id}
          className="card pointer-events-auto flex w-full max-w-sm animate-appear items-start gap-3 border-field py-1.5 pr-1.5 pl-4 shadow-lg has-checked:hidden"
        >
          {toast.tone === "success" ? (
            <CircleCheck size={20} className="mt-3 text-success" />
          ) : (
            <CircleAlert
              size={20}
              className={clsx("mt-3", toast.tone === "error" ? "text-danger" : "text-accent")}
            />
          )}
          <span className="min-w-0 flex-1 py-2.5">
            <strong className="block font-semibold">{toast.title}</strong>
            <span className="block text-sm text-muted">{toast.text}</span>
          </span>
          {hydrated ? (
            <button type="button" className="icon-button" aria-label={t("close")} onClick={dismiss}>
              <X size={18} />
            </button>
          ) : (
            <label className="icon-button relative">
              <input
                type="checkbox"
                aria-label={t("close")}
                className="absolute size-full appearance-none rounded-lg"
              />
              <X size={18} />
            </label>
          )}
        </span>
      )}
    </output>
  );
}

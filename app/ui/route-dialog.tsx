import { clsx } from "clsx";
import { X } from "lucide-react";
import {
  createContext,
  use,
  useId,
  useLayoutEffect,
  useRef,
  type ComponentProps,
  type ReactNode,
  type SyntheticEvent,
} from "react";
import { Link, useLocation, useNavigate, type LinkProps } from "react-router";
import { t } from "~/locales/translate";
import { buttonClass } from "./button";
import { Toaster } from "./toast";

const SIZES = {
  small: "max-w-md rounded-t-xl",
  medium: "max-w-2xl max-sm:h-full",
  large: "max-w-4xl max-sm:h-full",
  screen: "h-full",
};

const CloseToContext = createContext("");

interface Props {
  title: string;
  /** Where closing leads. By default the parent route, with its query. */
  closeTo?: string;
  size?: keyof typeof SIZES;
  /** Goes beside the close button. */
  shortcut?: ReactNode;
  children: ReactNode;
}

/** The server renders it open, covering the page; hydration makes it modal. */
export function RouteDialog({ title, closeTo, size = "medium", shortcut, children }: Props): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const navigate = useNavigate();
  const { search } = useLocation();
  const destination = closeTo ?? `..${search}`;

  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!dialog) return undefined;
    const focused = dialog.contains(document.activeElement) ? document.activeElement : null;
    dialog.removeAttribute("open");
    dialog.showModal();
    if (focused instanceof HTMLElement) focused.focus();
    // Closing it, rather than only removing it, gives the focus back to what opened it.
    return () => dialog.close();
  }, []);

  const onCancel = (event: SyntheticEvent<HTMLDialogElement>): void => {
    // A file picker's own cancel event bubbles up to here.
    if (event.target !== event.currentTarget) return;
    event.preventDefault();
    void navigate(destination, { preventScrollReset: true, replace: true });
  };
  const reopen = ({ currentTarget: dialog }: SyntheticEvent<HTMLDialogElement>): void => {
    // Browsers close a dialog on a second Escape whatever `onCancel` says, but the address still shows it.
    if (dialog.isConnected && !dialog.open) dialog.showModal();
  };

  return (
    <dialog
      ref={ref}
      open
      aria-labelledby={titleId}
      onCancel={onCancel}
      onClose={reopen}
      className="fixed inset-0 z-40 size-full max-h-none max-w-none items-end justify-center bg-black/55 text-ink backdrop:bg-transparent open:flex sm:items-center sm:p-6 print:hidden"
    >
      <CloseToContext value={destination}>
        <div
          className={clsx(
            "flex max-h-full w-full animate-appear flex-col overflow-hidden bg-surface sm:rounded-xl sm:border",
            SIZES[size],
          )}
        >
          <div className="flex items-center gap-1 border-b py-2 pr-2 pl-4 sm:py-3 sm:pr-3 sm:pl-6">
            <h2 id={titleId} tabIndex={-1} className="heading mr-auto min-w-0 truncate py-1 pr-3 text-2xl">
              {title}
            </h2>
            {shortcut}
            <CloseLink aria-label={t("close")} className="icon-button">
              <X size={20} />
            </CloseLink>
          </div>
          {children}
        </div>
      </CloseToContext>
      <Toaster />
    </dialog>
  );
}

/** A body that holds only text needs `tabIndex={0}`, so that a keyboard can scroll it. */
export function DialogBody({ className, tabIndex, children }: ComponentProps<"div">): ReactNode {
  return (
    <div
      tabIndex={tabIndex}
      className={clsx(
        "relative min-h-0 flex-1 overflow-y-auto overscroll-contain p-4 -outline-offset-2 sm:p-6",
        className,
      )}
    >
      {children}
    </div>
  );
}

export function DialogFooter({
  closeLabel = t("cancel"),
  children,
}: {
  closeLabel?: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="flex flex-wrap justify-end gap-3 border-t px-4 py-3 *:whitespace-nowrap max-sm:*:flex-1 sm:px-6">
      <CloseLink className={buttonClass("secondary")} onClick={discardEdits}>
        {closeLabel}
      </CloseLink>
      {children}
    </div>
  );
}

/** Cancelling says what it does, so unlike other ways out it is not asked about. */
function discardEdits({ currentTarget }: SyntheticEvent<HTMLElement>): void {
  currentTarget.closest("form")?.removeAttribute("data-edited");
}

function CloseLink(props: Omit<LinkProps, "to">): ReactNode {
  return <Link to={use(CloseToContext)} replace preventScrollReset {...props} />;
}

/** Opens a dialog over the current list, which keeps its query and its scroll position. */
export function DialogLink({ to, ...props }: Omit<LinkProps, "to"> & { to: string }): ReactNode {
  return <Link to={to + useLocation().search} preventScrollReset {...props} />;
}

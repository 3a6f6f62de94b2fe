import { ArrowUpRight, Clock, MapPin, Navigation, TramFront, type LucideIcon } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useSearchParams } from "react-router";
import { useSite } from "~/features/settings/site";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { own } from "~/ui/own";
import { mapLinks } from "./map-links";

export function LocationCard(): ReactNode {
  const { contact } = useSite();
  const links = mapLinks(contact);
  return (
    <section id="location" className="card flex min-w-0 flex-col overflow-hidden">
      <h2 className="heading p-5 text-2xl sm:px-8 sm:pt-8">{t("site:contact.location.title")}</h2>
      <ClickToLoadMap address={links.embed} />
      <div className="space-y-5 p-5 sm:p-8 sm:pt-6">
        <Fact icon={TramFront} title={t("site:contact.location.transit")} text={contact.transit} />
        <Fact icon={Clock} title={t("site:contact.hours")} text={contact.workingHours} />
        <div className="flex flex-wrap gap-2.5">
          {(["directions", "google", "apple"] as const).map((name) => (
            <a
              key={name}
              href={links[name]}
              target="_blank"
              rel="noreferrer"
              className={buttonClass("secondary", "grow")}
            >
              {name === "directions" ? <Navigation size={17} /> : <ArrowUpRight size={17} />}
              {t(`site:contact.location.${name}`)}
            </a>
          ))}
        </div>
      </div>
    </section>
  );
}

function Fact({ icon: Icon, title, text }: { icon: LucideIcon; title: string; text: string }): ReactNode {
  if (!text) return null;
  return (
    <div className="flex gap-3">
      <Icon size={20} className="mt-0.5 text-accent" />
      <div className="min-w-0">
        <h3 className="font-semibold">{title}</h3>
        <p className="whitespace-pre-line text-muted">{own(text)}</p>
      </div>
    </div>
  );
}

/** The map replaces the link that had the focus, so the focus moves to the map. */
function focusFrame(frame: HTMLIFrameElement | null): void {
  frame?.focus({ preventScroll: true });
}

/** Google is contacted only after a click. Without JavaScript the link reloads the page with `?map`. */
function ClickToLoadMap({ address }: { address: string }): ReactNode {
  const [query] = useSearchParams();
  const [isAsked, setAsked] = useState(false);
  return (
    <div className="relative flex min-h-80 flex-1 flex-col items-center justify-center border-y bg-wash p-5 text-center">
      {isAsked || query.has("map") ? (
        <iframe
          ref={isAsked ? focusFrame : undefined}
          src={address}
          title={t("site:contact.location.frame")}
          allowFullScreen
          className="absolute inset-0 size-full"
        />
      ) : (
        <>
          <MapPlaceholder />
          <span className="relative mb-5 flex size-16 items-center justify-center rounded-full border bg-surface text-accent">
            <MapPin size={28} />
          </span>
          <a
            href={`${href("/contact")}?map=1#location`}
            rel="nofollow"
            className={buttonClass("primary", "relative")}
            onClick={(event) => {
              event.preventDefault();
              setAsked(true);
            }}
          >
            {t("site:contact.location.showMap")}
          </a>
          <p className="relative mt-3 max-w-64 text-caption text-muted">
            {t("site:contact.location.notice")}
          </p>
        </>
      )}
    </div>
  );
}

function MapPlaceholder(): ReactNode {
  return (
    <svg
      aria-hidden
      viewBox="0 0 700 360"
      preserveAspectRatio="xMidYMid slice"
      className="absolute inset-0 size-full fill-none stroke-surface/70"
    >
      <path strokeWidth="14" d="M-10 120 710 30M130-10l70 380M590-10c-30 130 10 250-50 380" />
      <path
        strokeWidth="5"
        d="M-10 40 330-10M-10 230l180-25M-10 330l720-20M40-10l50 380M280-10l15 92M450-10l10 72M578 150l132-12M570 235h140M660-10l-15 380"
      />
    </svg>
  );
}

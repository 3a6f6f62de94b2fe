import { BellRing } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { useFetcher } from "react-router";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { Button } from "~/ui/button";
import { Callout } from "~/ui/panel/callout";
import { findObstacle, findSubscription, subscribe, type Obstacle } from "./browser";

interface BrowserState {
  obstacle: Obstacle | null;
  endpoint: string | null;
}

/** Null until the browser has answered. It is asked again on a return from its settings, or from another tab. */
export function useBrowserState(): [BrowserState | null, () => Promise<void>] {
  const [state, setState] = useState<BrowserState | null>(null);
  useEffect(() => {
    const read = (): void => void readBrowser().then(setState);
    read();
    addEventListener("focus", read);
    return () => removeEventListener("focus", read);
  }, []);
  return [state, () => readBrowser().then(setState)];
}

async function readBrowser(): Promise<BrowserState> {
  const subscription = await findSubscription().catch(() => null);
  return { obstacle: findObstacle(), endpoint: subscription?.endpoint ?? null };
}

interface Props {
  publicKey: string;
  obstacle: Obstacle | null;
  onChange: () => Promise<void>;
}

/** The button that turns notifications on, or what stands in its way. */
export function TurnOn({ publicKey, obstacle, onChange }: Props): ReactNode {
  const fetcher = useFetcher();
  const [step, setStep] = useState<"idle" | "asking" | "dismissed" | "failed">("idle");
  const isBusy = step === "asking" || fetcher.state !== "idle";

  async function turnOn(): Promise<void> {
    setStep("asking");
    try {
      const subscription = await subscribe(publicKey);
      if (subscription) {
        const fields = { endpoint: subscription.endpoint, ...subscription.toJSON().keys };
        await fetcher.submit(fields, { method: "post", action: href("/admin/account/push") });
      }
      setStep(subscription ? "idle" : "dismissed");
    } catch {
      setStep("failed");
    }
    await onChange();
  }

  if (obstacle) {
    return (
      <Callout tone="info" title={t(`admin:push.obstacles.${obstacle}.title`)}>
        <p>{t(`admin:push.obstacles.${obstacle}.text`)}</p>
      </Callout>
    );
  }
  return (
    <div className="space-y-3">
      <Button
        type="button"
        aria-busy={isBusy}
        className="aria-busy:animate-pulse max-sm:w-full"
        onClick={isBusy ? undefined : () => void turnOn()}
      >
        <BellRing size={18} />
        {t("admin:push.turnOn")}
      </Button>
      {(step === "dismissed" || step === "failed") && (
        <p role="alert" className="text-sm text-danger">
          {t(`admin:push.${step}`)}
        </p>
      )}
    </div>
  );
}

import { useRef, type DOMAttributes } from "react";

const SWIPE_PX = 40;

/** Handlers that call `onSwipe` with 1 for a swipe towards the next item, and -1 towards the previous. */
export function useSwipe(
  onSwipe: (step: number) => void,
): Pick<DOMAttributes<HTMLElement>, "onTouchStart" | "onTouchEnd"> {
  const start = useRef<{ x: number; y: number }>(null);
  return {
    onTouchStart({ touches }) {
      const touch = touches.length === 1 ? touches[0] : undefined;
      start.current = touch ? { x: touch.clientX, y: touch.clientY } : null;
    },
    onTouchEnd({ changedTouches }) {
      const [from, to] = [start.current, changedTouches[0]];
      if (!from || !to) return;
      const moved = to.clientX - from.x;
      if (Math.abs(moved) >= Math.max(SWIPE_PX, Math.abs(to.clientY - from.y))) onSwipe(-Math.sign(moved));
    },
  };
}

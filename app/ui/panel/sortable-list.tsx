import {
  closestCenter,
  DndContext,
  MouseSensor,
  TouchSensor,
  useSensor,
  useSensors,
  type DragEndEvent,
} from "@dnd-kit/core";
import { SortableContext, useSortable, verticalListSortingStrategy } from "@dnd-kit/sortable";
import { clsx } from "clsx";
import { GripVertical } from "lucide-react";
import { useId, type ReactNode } from "react";
import { moveItem } from "~/lib/ordering";
import { t } from "~/locales/translate";

interface Props<Item> {
  items: Item[];
  onReorder: (items: Item[], move: { from: number; to: number }) => void;
  itemClassName: string;
  children: (item: Item, index: number, handle: ReactNode) => ReactNode;
}

const MOUSE = { activationConstraint: { distance: 5 } };
const TOUCH = { activationConstraint: { delay: 120, tolerance: 8 } };

// The library's announcements are English. Keyboards and screen readers use each row's up and down buttons.
const silent = (): undefined => undefined;
const ACCESSIBILITY = {
  announcements: { onDragStart: silent, onDragOver: silent, onDragEnd: silent, onDragCancel: silent },
  screenReaderInstructions: { draggable: "" },
};

export function SortableList<Item extends { id: string | number }>({
  items,
  onReorder,
  itemClassName,
  children,
}: Props<Item>): ReactNode {
  const id = useId();
  const sensors = useSensors(useSensor(MouseSensor, MOUSE), useSensor(TouchSensor, TOUCH));
  if (items.length === 0) return null;

  const onDragEnd = ({ active, over }: DragEndEvent): void => {
    const indexOf = (itemId: string | number): number => items.findIndex((item) => item.id === itemId);
    if (!over || over.id === active.id) return;
    const [from, to] = [indexOf(active.id), indexOf(over.id)];
    onReorder(moveItem(items, from, to), { from, to });
  };
  return (
    <DndContext
      id={id}
      sensors={sensors}
      collisionDetection={closestCenter}
      accessibility={ACCESSIBILITY}
      onDragEnd={onDragEnd}
    >
      <SortableContext items={items} strategy={verticalListSortingStrategy}>
        <ol className="space-y-2">
          {items.map((item, index) => (
            <SortableRow key={item.id} id={item.id} className={itemClassName}>
              {(handle) => children(item, index, handle)}
            </SortableRow>
          ))}
        </ol>
      </SortableContext>
    </DndContext>
  );
}

function SortableRow({
  id,
  className,
  children,
}: {
  id: string | number;
  className: string;
  children: (handle: ReactNode) => ReactNode;
}): ReactNode {
  const { setNodeRef, listeners, transform, transition, isDragging } = useSortable({ id });
  const handle = (
    <span
      {...listeners}
      title={t("admin:dragToOrder")}
      className="flex h-11 w-7 shrink-0 cursor-grab touch-none items-center justify-center text-muted select-none noscript:hidden"
    >
      <GripVertical size={18} />
    </span>
  );
  return (
    <li
      ref={setNodeRef}
      style={{ transform: transform ? `translateY(${transform.y}px)` : undefined, transition }}
      className={clsx(className, isDragging && "relative z-10 border-field shadow-lg")}
    >
      {children(handle)}
    </li>
  );
}

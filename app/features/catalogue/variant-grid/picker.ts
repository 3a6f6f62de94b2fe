import { finishGroups } from "~/features/catalogue/finishes/finish";
import { isIn, type Choices, type Grid, type Picker, type Row, type Scope } from "./grid";
import { finishIdsOf, joinFinishIds, sharedFinishIds } from "./rows";

/** It opens with what all the rows in the scope share. */
export function pickerFor({ rows }: Grid, scope: Scope, { photoIds }: Choices): Picker {
  const chosen = rows.filter((row) => isIn(scope, row));
  const photo = chosen[0]?.cells.photo ?? "";
  const isShared = chosen.every(({ cells }) => (cells.photo ?? "") === photo);
  return {
    scope,
    finishIds: sharedFinishIds(chosen),
    photo: isShared && (photo === "" || photoIds.includes(photo)) ? photo : null,
  };
}

/** Closes it. A group whose ticks were left alone stays as each row has it. */
export function applyPicker(grid: Grid, choices: Choices): Grid {
  const { picker } = grid;
  if (!picker) return grid;
  const opened = pickerFor(grid, picker.scope, choices).finishIds;
  const groups = finishGroups(choices.finishes).map(({ finishes }) => finishes.map(({ id }) => id));
  const narrowed = (row: Row): Row => {
    const own = finishIdsOf(row);
    const ids = groups.flatMap((group) => {
      const isChanged = group.some((id) => opened.includes(id) !== picker.finishIds.includes(id));
      return group.filter((id) => (isChanged ? picker.finishIds : own).includes(id));
    });
    return {
      ...row,
      cells: { ...row.cells, finishes: joinFinishIds(ids), photo: picker.photo ?? row.cells.photo },
    };
  };
  return {
    ...grid,
    picker: null,
    rows: grid.rows.map((row) => (isIn(picker.scope, row) ? narrowed(row) : row)),
  };
}

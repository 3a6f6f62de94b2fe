import { updateRow } from "@database/rows";
import { sampleAbout } from "@database/sample/pages";
import {
  editedRows,
  headingOrigin,
  originOf,
  ownText,
  type EditedSample,
  type SamplePart,
} from "~/platform/sample-part.server";
import { ITEM_KINDS } from "./about";
import { addItem } from "./commands.server";
import { aboutSetting, storySetting } from "./settings.server";

export const aboutSample: SamplePart = {
  async prepare(files) {
    const imageId = await files.photo(sampleAbout.photo);
    return async (change) => {
      const { value } = await aboutSetting.read(change.tx);
      await aboutSetting.write(change, { ...value, ...sampleAbout.texts, imageId });
      await storySetting.write(change, sampleAbout.story);
      for (const kind of ITEM_KINDS) {
        for (const item of sampleAbout.items[kind])
          await addItem(change, kind, { role: "", imageId: null, ...item });
      }
    };
  },
  async remove(change) {
    await change.tx.deleteFrom("aboutItems").where("isSample", "=", 1).execute();
  },
  async findEdited(db) {
    const samples = ITEM_KINDS.flatMap((kind) =>
      sampleAbout.items[kind].map((item) => ({ role: "", ...item })),
    );
    return (await editedRows(db, "aboutItems", samples)).map(([row, sample]): EditedSample => {
      const remove: EditedSample["remove"] = ({ tx }) =>
        tx.deleteFrom("aboutItems").where("id", "=", row.id).execute();
      // For a figure, `title` holds the number and `description` is its heading.
      if (row.kind === "figures") {
        const essential = [
          originOf(row.title, sample.title),
          headingOrigin(row.description, sample.description),
        ];
        return { name: `${row.title} ${row.description}`, essential, optional: [], remove };
      }
      return {
        name: row.title,
        essential: [headingOrigin(row.title, sample.title)],
        optional: [
          originOf(row.role, sample.role),
          originOf(row.description, sample.description),
          originOf(row.imageId, null),
        ],
        trim: ({ tx }) =>
          updateRow(tx, "aboutItems", row.id, {
            role: ownText(row.role, sample.role),
            description: ownText(row.description, sample.description),
          }),
        remove,
      };
    });
  },
};

import { updateRow } from "@database/rows";
import { sampleProjects } from "@database/sample/projects";
import { readTextPhotos, writeTextPhotos } from "~/features/content/text-photos/store.server";
import type { TextPhoto } from "~/features/content/text-photos/text-photo";
import {
  editedRows,
  originOf,
  ownText,
  type EditedSample,
  type SamplePart,
} from "~/platform/sample-part.server";
import { writeProject } from "./commands.server";
import type { ProjectDraft } from "./project";

export const projectsSample: SamplePart = {
  async prepare(files) {
    const drafts: ProjectDraft[] = [];
    for (const { story, photos: named, ...project } of sampleProjects) {
      const photos: TextPhoto[] = [];
      for (const [file, paragraph] of named)
        photos.push({ fileId: await files.photo(file), afterParagraph: paragraph ?? null });
      drafts.push({ ...project, slug: "", published: true, story: story.join("\n\n"), photos });
    }
    return async (change) => {
      for (const draft of drafts) await writeProject(change, draft);
    };
  },

  async remove({ tx }) {
    await tx.deleteFrom("projects").where("isSample", "=", 1).execute();
  },

  async findEdited(db, fileOrigin) {
    const edited: EditedSample[] = [];
    for (const [row, sample] of await editedRows(db, "projects", sampleProjects)) {
      const story = sample.story.join("\n\n");
      const photos = await readTextPhotos(db, "projectId", row.id);
      edited.push({
        name: row.title,
        essential: [originOf(row.title, sample.title)],
        optional: [
          originOf(row.story, story),
          originOf(row.kind, sample.kind),
          originOf(row.city, sample.city),
          ...photos.map(({ fileId }) => fileOrigin(fileId)),
        ],
        isShown: row.published === 1,
        async trim({ tx }, hide) {
          await writeTextPhotos(
            tx,
            "projectId",
            row.id,
            photos.filter(({ fileId }) => fileOrigin(fileId) === "owner"),
          );
          await updateRow(tx, "projects", row.id, {
            story: ownText(row.story, story),
            kind: ownText(row.kind, sample.kind),
            city: ownText(row.city, sample.city),
            published: hide ? 0 : row.published,
          });
        },
        remove: ({ tx }) => tx.deleteFrom("projects").where("id", "=", row.id).execute(),
      });
    }
    return edited;
  },
};

import { useId, useRef, type ChangeEvent, type ReactNode } from "react";
import { MarkdownField } from "~/features/content/pages/markdown-field";
import { TextPhotosField } from "~/features/content/text-photos/text-photos-field";
import { href } from "~/lib/href";
import { slugify } from "~/lib/slug";
import { t } from "~/locales/translate";
import { CheckboxField, FormSection, TextField } from "~/ui/forms/fields";
import { ImageField } from "~/ui/forms/image-field";
import { POST_COVER } from "./post";

type HintedField = "slug" | "category" | "author" | "cover_image" | "published" | "publish_at";

function described(name: HintedField): { name: string; label: string; hint: string } {
  return { name, label: t(`admin:blog.fields.${name}`), hint: t(`admin:blog.hints.${name}`) };
}

export function PostFields({ categories }: { categories: string[] }): ReactNode {
  const categoryListId = useId();
  const generated = useRef("");
  // Only replaces a blank or generated slug, never one that was saved or typed.
  const suggestSlug = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    const slug = target.form?.elements.namedItem("slug");
    if (slug instanceof HTMLInputElement && ["", generated.current].includes(slug.value))
      slug.value = generated.current = slugify(target.value);
  };

  return (
    <>
      <div className="grid gap-4 md:grid-cols-3">
        <TextField
          name="title"
          label={t("admin:blog.fields.title")}
          required
          onChange={suggestSlug}
          className="md:col-span-2"
        />
        <TextField {...described("slug")} autoCapitalize="none" />
      </div>
      <div className="grid gap-4 md:grid-cols-2">
        <TextField {...described("category")} list={categoryListId} />
        <TextField {...described("author")} />
        <CheckboxField {...described("published")} className="md:mt-6.5" />
        <TextField {...described("publish_at")} type="datetime-local" />
        <datalist id={categoryListId}>
          {categories.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </datalist>
      </div>
      <MarkdownField
        name="content"
        label={t("admin:blog.fields.content")}
        hint={t("admin:blog.hints.content")}
        previewPath={href("/admin/blog/unsaved")}
        required
      />
      <TextPhotosField
        textName="content"
        hint={t("admin:textPhotos.hint")}
        unplaced={t("admin:textPhotos.atEnd")}
      />
      <FormSection title={t("admin:blog.fields.cover")}>
        <ImageField definition={POST_COVER} label={t("admin:blog.fields.cover")} />
        <TextField
          {...described("cover_image")}
          inputMode="url"
          autoCapitalize="none"
          placeholder="https://"
        />
      </FormSection>
    </>
  );
}

-- A product's English field whose Turkish has changed since. source is the Turkish that it translates.
CREATE TABLE staleTranslations (
  productId INTEGER NOT NULL REFERENCES products ON DELETE CASCADE,
  field TEXT NOT NULL,
  source TEXT NOT NULL,
  PRIMARY KEY (productId, field)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER products_staleTranslations AFTER UPDATE OF name, nameEn, description, descriptionEn, material, materialEn, features, featuresEn ON products
WHEN (new.name, new.nameEn, new.description, new.descriptionEn, new.material, new.materialEn, new.features, new.featuresEn)
  != (old.name, old.nameEn, old.description, old.descriptionEn, old.material, old.materialEn, old.features, old.featuresEn)
BEGIN
  INSERT INTO staleTranslations SELECT * FROM (
    SELECT new.id, 'nameEn', old.name WHERE new.name != old.name AND new.nameEn != ''
    UNION ALL SELECT new.id, 'descriptionEn', old.description WHERE new.description != old.description AND new.descriptionEn != ''
    UNION ALL SELECT new.id, 'materialEn', old.material WHERE new.material != old.material AND new.materialEn != ''
    UNION ALL SELECT new.id, 'featuresEn', old.features WHERE new.features != old.features AND new.featuresEn != ''
  ) WHERE true ON CONFLICT DO NOTHING;
  DELETE FROM staleTranslations WHERE productId = new.id AND CASE field
    WHEN 'nameEn' THEN new.nameEn != old.nameEn OR new.name = source
    WHEN 'descriptionEn' THEN new.descriptionEn != old.descriptionEn OR new.description = source
    WHEN 'materialEn' THEN new.materialEn != old.materialEn OR new.material = source
    WHEN 'featuresEn' THEN new.featuresEn != old.featuresEn OR new.features = source
  END;
END;

ALTER TABLE settings ADD COLUMN sampleFields TEXT NOT NULL DEFAULT '[]';

-- Only a site that began with the sample gets this row, also when it has removed the sample since: until now that
-- left the sample's values in whatever had been edited. Its files are those stored just before it was loaded.
INSERT INTO settings (name, value, isSample)
SELECT 'sample', json_object(
  'isLoaded', json('true'),
  'fileIds', json((SELECT json_group_array(files.id) FROM files WHERE createdAt BETWEEN at - 3600000 AND at))
), 0
FROM activity WHERE action = 'site.sampleLoaded' LIMIT 1;

WITH written (name, field, value) AS (VALUES
  ('about', 'heading', 'Her gün kullanılan mekânlar için mobilya yapıyoruz'),
  ('about', 'intro', 'Örnek Mobilya olarak otel, restoran ve kafeler için sandalye, masa ve oturma grupları üretiyoruz. Tasarımdan teslimata kadar her adımı kendi atölyemizde yürütüyoruz.'),
  ('about', 'imageAlt', 'Yeşil kadife sedirin önünde kare kafe masaları ve bistro sandalyeleri'),
  ('aboutStory', 'title', 'Küçük bir atölyeden bugüne'),
  ('aboutStory', 'text', '2009''da, iki tezgâhlı bir atölyede, mahalledeki bir kafenin sandalyelerini yaparak başladık. O işten şunu öğrendik: Günde yüz kez çekilip itilen bir sandalye, evdeki sandalye gibi yapılamaz.' || char(10) || '' || char(10) || 'Bugün lobiden terasa kadar bütün bir mekânı döşüyoruz. Yöntemimiz değişmedi: **Önce dinliyor, sonra ölçüyor, numune onaylanmadan üretime geçmiyoruz.**' || char(10) || '' || char(10) || '> Bu sayfadaki hikâye, rakamlar, ekip ve sertifikalar örnektir; gerçek bir işletmeye ait değildir.'),
  ('brand', 'name', 'Örnek Mobilya'),
  ('brand', 'tagline', 'Otel, restoran ve kafeler için proje mobilyası'),
  ('contact', 'phone', '0212 000 00 00'),
  ('contact', 'whatsapp', '0532 000 00 00'),
  ('contact', 'email', 'info@example.com'),
  ('contact', 'address', 'Örnek Mahallesi, Örnek Caddesi No: 0, İstanbul'),
  ('contact', 'workingHours', 'Pazartesi - Cuma: 09:00 - 18:00' || char(10) || 'Cumartesi: 09:00 - 16:00' || char(10) || 'Pazar: Kapalı'),
  ('contact', 'transit', 'Örnek metro istasyonuna 10 dakika yürüme mesafesindeyiz.'),
  ('legal', 'tradeName', 'Örnek Mobilya San. ve Tic. Ltd. Şti.'),
  ('legal', 'mersisNumber', '0000000000000000'),
  ('legal', 'taxOffice', 'Örnek'),
  ('legal', 'taxNumber', '0000000000'),
  ('legal', 'iban', 'TR470000000000000000000000'),
  ('quoteTerms', 'leadTime', 'Sipariş onayından sonra 20 iş günü'),
  ('quoteTerms', 'paymentTerms', '%50 siparişte, kalanı teslimattan önce havale veya EFT ile'),
  ('social.facebook', 'url', 'https://www.facebook.com/#ornek-hesap'),
  ('social.instagram', 'url', 'https://www.instagram.com/#ornek-hesap'),
  ('social.linkedin', 'url', 'https://www.linkedin.com/#ornek-hesap'),
  ('social.youtube', 'url', 'https://www.youtube.com/#ornek-hesap')
  UNION ALL SELECT 'about', 'imageId', file.value FROM settings, json_each(settings.value, '$.fileIds') AS file WHERE name = 'sample'
  UNION ALL SELECT name, 'updatedAt', value ->> 'updatedAt' FROM settings WHERE name = 'privacy' AND isSample = 1
)
UPDATE settings SET sampleFields = (
  SELECT json_group_array(field) FROM written
  WHERE written.name = settings.name AND written.value = settings.value ->> written.field
)
WHERE EXISTS (SELECT 1 FROM settings WHERE name = 'sample');

-- The sample's hours are also the form's example. When the removal found the contact details unedited, it emptied
-- them, and whatever they hold now the owner typed.
UPDATE settings SET sampleFields = '[]'
WHERE name = 'contact' AND (
  SELECT action FROM activity WHERE action IN ('contact.updated', 'site.sampleRemoved') ORDER BY id LIMIT 1
) = 'site.sampleRemoved';

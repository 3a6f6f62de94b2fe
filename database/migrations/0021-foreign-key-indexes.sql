-- Without an index, deleting a file reads the whole of each table that could refer to it.
CREATE INDEX categories_image ON categories (imageId);
CREATE INDEX heroSlides_image ON heroSlides (imageId);
CREATE INDEX settingFiles_file ON settingFiles (fileId);
CREATE INDEX campaigns_image ON campaigns (imageId);
CREATE INDEX aboutItems_image ON aboutItems (imageId);
CREATE INDEX videoBanners_video ON videoBanners (videoId);
CREATE INDEX quoteRevisions_logo ON quoteRevisions (logoId);

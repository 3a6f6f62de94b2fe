-- A search now reads "80 x 80" and "80×80" as the one word 80x80, so texts that are already indexed need that word.
WITH RECURSIVE
  texts (productId, weight, text) AS (
    SELECT id, 10, name || '/' || code FROM products
    UNION ALL SELECT products.id, 4, categories.name FROM products JOIN categories ON categories.id = categoryId
    UNION ALL SELECT productId, 3, name FROM productTags
    UNION ALL SELECT productId, 2, name FROM productFinishes JOIN finishes ON finishes.id = finishId
    UNION ALL SELECT id, 2, material FROM products
  ),
  -- Each step takes the leading run of digits and x's, and one more character.
  runs (productId, weight, run, rest) AS (
    SELECT productId, weight, '',
      replace(replace(replace(replace(lower(text), '×', 'x'), '*', 'x'), ' x', 'x'), 'x ', 'x')
    FROM texts WHERE text GLOB '*[0-9]*[xX×*]*[0-9]*'
    UNION ALL
    SELECT productId, weight,
      trim(substr(rest, 1, length(rest) - length(ltrim(rest, '0123456789x'))), 'x'),
      substr(ltrim(rest, '0123456789x'), 2)
    FROM runs WHERE rest <> ''
  )
INSERT OR IGNORE INTO searchWords (word, productId, weight)
SELECT run, productId, max(weight) FROM runs WHERE run GLOB '[0-9]*x[0-9]*' GROUP BY run, productId;

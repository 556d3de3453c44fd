/** Of a stretch of text. */
export const TEXT_LOOK =
  'font size bold italic underline strike color highlight script caps letter_spacing outline shadow hidden link tracked'.split(
    ' ',
  );

export const PARAGRAPH_LOOK =
  `heading align line_spacing space_before space_after indent_left indent_right indent_first tab_stops
  break_before keep_with_next fill borders list list_level marker`.split(/\s+/);

export const CELL_LOOK = [
  ...TEXT_LOOK,
  ...'number_format fill borders align vertical_align wrap shrink indented rotation unlocked'.split(' '),
];

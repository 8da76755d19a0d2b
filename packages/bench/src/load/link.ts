/** The `data` of an event. Receivers know it by the `seq` in its slug, which chat messages show too. */
export const link = (seq: number, title = 'Spring sale') => ({
  seq,
  id: 891_234 + seq,
  domain_id: 12,
  slug: `spring-${seq}`,
  destination_url: 'https://shop.example/spring-sale?utm_source=newsletter',
  title,
  tags: ['email', 'spring'],
  status: 'active' as const,
  expires_at: null,
  created_by_user_id: 5821,
  created_at: '2026-09-22T09:42:11Z',
});

/** Random words, which no store can compress away. */
export const titleOf = (bytes: number): string =>
  Array.from({ length: bytes / 8 }, () => Math.random().toString(36).slice(2, 9)).join(' ');

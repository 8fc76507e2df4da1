export const API_BASE = '/api/v1';

/** Names the user that a page is showing. Tabs share one cookie, so the session may have become someone else's. */
export const EXPECTED_USER_HEADER = 'x-expected-user';

/** The content type of a call whose body is a file. */
export const UPLOAD_TYPE = 'application/octet-stream';

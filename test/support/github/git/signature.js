// GitHub's signature is a stand-in: what matters is that it gives the commit another id.
export const SIGNATURE = 'gpgsig -----BEGIN PGP SIGNATURE-----\n \n local\n -----END PGP SIGNATURE-----';

export const isSigned = (commit) => /^gpgsig /m.test(`${commit.data}`.split('\n\n')[0]);

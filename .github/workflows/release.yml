# A tag such as v1.0.0 becomes the npm package, the site and a release with downloads. Run by hand on a branch, it
# publishes only the site. docs/development.md lists what to set up first.
name: Release

on:
  push:
    tags: ['v[0-9]*']
  workflow_dispatch:

permissions: {}

concurrency: release

jobs:
  # Only this job runs the project's tools, so it has no right to publish anything.
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      # Provenance is refused unless the package names the repository that built it.
      - run: npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
      - run: npm run build
      - if: github.ref_type == 'tag'
        run: node scripts/release.js "$GITHUB_REF_NAME"
      - if: github.ref_type == 'tag'
        run: npm test
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v4
        with:
          name: release
          path: dist/release
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/site

  package:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      id-token: write
    steps:
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - uses: actions/download-artifact@v4
        with:
          name: release
      # npm trusts a workflow only for a package that exists, so the first release needs a token.
      - env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
          DIST_TAG: ${{ contains(github.ref_name, '-') && 'next' || 'latest' }}
        run: |
          registry=$(npm config get registry)
          if [ -n "$NPM_TOKEN" ]; then npm config set "${registry#https:}:_authToken" "$NPM_TOKEN"; fi
          npm publish ./downloads/*.tgz --provenance --access public --tag "$DIST_TAG"

  downloads:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          IS_PRERELEASE: ${{ contains(github.ref_name, '-') }}
        run: gh release create "$GITHUB_REF_NAME" downloads/* --verify-tag --notes-file notes.md --prerelease="$IS_PRERELEASE"

  site:
    if: github.ref_type == 'branch' || !contains(github.ref_name, '-')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

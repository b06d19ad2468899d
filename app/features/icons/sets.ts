/** An icon is named `namespace:name`. `folder` is where its package keeps the set. */
export const iconSets = {
  "heroicons-outline": {
    namespace: "heroicons_outline",
    name: "Heroicons Outline",
    grid: 24,
    package: "heroicons",
    folder: "24/outline",
  },
  "heroicons-solid": {
    namespace: "heroicons_solid",
    name: "Heroicons Solid",
    grid: 24,
    package: "heroicons",
    folder: "24/solid",
  },
  "heroicons-mini": {
    namespace: "heroicons_mini",
    name: "Heroicons Mini",
    grid: 20,
    package: "heroicons",
    folder: "20/solid",
  },
  feather: {
    namespace: "feather",
    name: "Feather",
    grid: 24,
    package: "feather-icons",
    folder: "dist/icons",
  },
  "material-solid": {
    namespace: "mat_solid",
    name: "Material Solid",
    grid: 24,
    package: "@material-design-icons/svg",
    folder: "filled",
  },
  "material-outline": {
    namespace: "mat_outline",
    name: "Material Outline",
    grid: 24,
    package: "@material-design-icons/svg",
    folder: "outlined",
  },
  "material-twotone": {
    namespace: "mat_twotone",
    name: "Material Twotone",
    grid: 24,
    package: "@material-design-icons/svg",
    folder: "two-tone",
  },
};

export type SetName = keyof typeof iconSets;

export const setNames = Object.keys(iconSets) as SetName[];

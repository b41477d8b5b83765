export const hostile = `</script><img src=x onerror="document.title='broken'"><!--`;
export const town = {
  partition: { hash: "spatial", grids: [{ name: "Main", cell_size: 10000, loading_range: 6000 }] },
  data_layers: [{ name: "Night", initial_state: "activated" }],
  actors: [
    { name: "Sun", spatially_loaded: false },
    { name: "Dial", location: [20000, 20000, 0], references: ["Sun"] },
    { name: "Well", location: [-2000, -2000, 0] },
    { name: "Sign", label: hostile, class: hostile, location: [2000, -2000, 0] },
    { name: "Mill", location: [40000, 20000, 0], properties: { notes: "x".repeat(5000) } },
    { name: "Owl", location: [20000, 0, 0], data_layers: ["Night"] },
  ],
};
const path = [{ at: [0, 0, 0] }, { at: [40000, 20000, 0], wait: 1 }];
export const route = { worldcook_route: 1, sources: [{ name: "Walker", speed: 4000, path }] };

export const meshes = { "oak.obj": "o".repeat(3000), "lamp.obj": "l".repeat(700), "tent.obj": "t".repeat(9000) };

/** Festival is a child of Night. Both start off. */
export const fair = {
  partition: { hash: "loose", grids: [{ name: "Main", cell_size: 10000, loading_range: 12000 }] },
  data_layers: [{ name: "Day", initial_state: "activated" }, { name: "Night" }, { name: "Festival", parent: "Night" }],
  actors: [
    { name: "Sun", spatially_loaded: false },
    { name: "Sky", spatially_loaded: false, assets: ["lamp.obj"] },
    { name: "Dial", location: [60000, 40000, 0], references: ["Sun"] },
    ...[0, 1, 2, 3, 4].map((i) => ({ name: `Oak${i}`, class: "TallTree", location: [i * 14000, 3000, 0], assets: ["oak.obj"] })),
    { name: "Stall", location: [3000, 22000, 0], data_layers: ["Day"], properties: { wares: "w".repeat(400) } },
    { name: "Lamp", location: [43000, 9000, 0], data_layers: ["Night"], assets: ["lamp.obj"] },
    { name: "Tent", location: [45000, 12000, 0], data_layers: ["Festival"], assets: ["tent.obj"] },
  ],
};

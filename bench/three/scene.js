// The three.js side of the benchmark. It draws the picture of our plain shading in the cheapest
// ordinary way: one shared geometry, one unlit material for each type, and static matrices.
import * as THREE from "./three.module.js";

THREE.ColorManagement.enabled = false; // our shaders do not convert colours either

// The brightness of the faces +x, -x, +y, -y, +z and -z, as shaders/plain.vert works it out.
const BRIGHTNESS = [0.82, 0.7, 1, 0.5, 0.68, 0.6];
const geometry = new THREE.BoxGeometry();
const greys = BRIGHTNESS.flatMap((grey) => Array(4 * 3).fill(grey));
geometry.setAttribute("color", new THREE.Float32BufferAttribute(greys, 3));

const camera = new THREE.PerspectiveCamera();
const types = new Map(); // the material of each type, and the matrices of its cubes
const scenes = {};
let renderer, gl;

const colourOf = (word) =>
  new THREE.Color(...[0, 8, 16].map((shift) => ((word >> shift) & 255) / 255));

function meshes(material, matrices, frustumCulled) {
  return matrices.map((matrix) =>
    Object.assign(new THREE.Mesh(geometry, material), { matrix, frustumCulled }),
  );
}

function instancedMesh(material, matrices) {
  const mesh = new THREE.InstancedMesh(geometry, material, matrices.length);
  matrices.forEach((matrix, i) => mesh.setMatrixAt(i, matrix));
  return matrices.length > 0 ? [mesh] : [];
}

// "bare Mesh" turns off the frustum culling and the sorting that three.js does by default.
const OBJECTS_OF_SCENE = {
  Mesh: (material, matrices) => meshes(material, matrices, true),
  "bare Mesh": (material, matrices) => meshes(material, matrices, false),
  InstancedMesh: instancedMesh,
};

function buildScene(name) {
  const scene = new THREE.Scene();
  for (const { material, matrices } of types.values())
    for (const object of OBJECTS_OF_SCENE[name](material, matrices))
      scene.add(Object.assign(object, { matrixAutoUpdate: false }));
  scene.updateMatrixWorld(true);
  scene.matrixWorldAutoUpdate = false;
  return scene;
}

export const three = {
  start(width, height, sky) {
    renderer = new THREE.WebGLRenderer({ antialias: false, powerPreference: "high-performance" });
    renderer.outputColorSpace = THREE.LinearSRGBColorSpace;
    renderer.setSize(width, height);
    renderer.setClearColor(colourOf(sky));
    camera.aspect = width / height;
    gl = renderer.getContext();
  },
  // `strip` holds the image and its mip levels, as src/flyweight/texture.h describes.
  addType(type, colour, strip, width, height) {
    const image = new Uint8Array(4 * width * height);
    for (let y = 0; y < height; y++)
      image.set(strip.subarray(8 * width * y, 8 * width * y + 4 * width), 4 * width * y);
    const map = Object.assign(new THREE.DataTexture(image, width, height), {
      minFilter: THREE.NearestMipmapNearestFilter,
      generateMipmaps: true,
      flipY: true,
      needsUpdate: true,
    });
    const settings = { color: colourOf(colour), map, vertexColors: true };
    types.set(type, { material: new THREE.MeshBasicMaterial(settings), matrices: [] });
  },
  addCube(type, x, y, z) {
    types.get(type).matrices.push(new THREE.Matrix4().makeTranslation(x, y, z));
  },
  aim(eye, target, fov, near, far) {
    Object.assign(camera, { fov, near, far }).updateProjectionMatrix();
    camera.position.fromArray(eye);
    camera.lookAt(target[0], target[1], target[2]);
  },
  draw(name) {
    renderer.sortObjects = name !== "bare Mesh";
    renderer.render((scenes[name] ??= buildScene(name)), camera);
  },
  flush: () => gl.flush(),
  // Waits for the GPU in the same way as src/platform/window_browser.c.
  finish: () => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4)),
  // Copies the picture into `pixels`, top row first.
  read(pixels) {
    const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
    const upturned = new Uint8Array(4 * width * height);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, upturned);
    for (let y = 0, row = 4 * width; y < height; y++)
      pixels.set(upturned.subarray(row * y, row * (y + 1)), row * (height - 1 - y));
  },
};

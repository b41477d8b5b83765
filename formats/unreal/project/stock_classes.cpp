#include "formats/unreal/project/stock_classes.h"

#include <absl/container/flat_hash_map.h>
#include <absl/strings/str_split.h>

#include "formats/core/names.h"

namespace worldcook::unreal {
namespace {

struct ClassGroup {
  unsigned traits;
  const char* module;  // Or the package of one of the engine's Blueprints.
  const char* names;
};

// As of 5.5 and 5.6.
constexpr ClassGroup kClassGroups[] = {
    {0, "/HDRIBackdrop/Blueprints/HDRIBackdrop", "HDRIBackdrop_C"},
    {0, "AIModule", "AIController DetourCrowdAIController EQSTestingPawn GridPathAIController NavLinkProxy"},
    {0, "ARUtilities", "ARPassthroughManager"},
    {0, "ActorModifierCore", "ActorModifierCoreSharedActor"},
    {0, "ApexDestruction", "DestructibleActor"},
    {0, "ArchVisCharacter", "ArchVisCharacter"},
    {0, "AudioGameplayVolume", "AudioGameplayVolume"},
    {0, "AugmentedReality", "ARActor AROriginActor ARSharedWorldPlayerController"},
    {0, "AutomatedPerfTesting", "AutomatedPerfTestStaticCamera"},
    {0, "Avalanche", "AvaNullActor AvaPostProcessVolume AvaScene AvaSplineActor"},
    {0, "AvalancheSequence", "AvaSequencePlaybackActor"},
    {0, "AvalancheShapes", "AvaShapeActor"},
    {0, "AvalancheText", "AvaTextActor"},
    {0, "AvalancheTransition", "AvaTransitionBehaviorActor AvaTransitionPreviewManager"},
    {0, "AvalancheViewport", "AvaViewportDataActor"},
    {0, "Blutility", "EditorAutomationActor EditorUtilityActor EditorUtilityCamera PlacedEditorUtilityBase"},
    {0, "CableComponent", "CableActor"},
    {0, "CameraCalibrationCore", "CameraCalibrationCheckerboard"},
    {0, "ChaosCaching", "ChaosCacheManager ChaosCachePlayer"},
    {0, "ChaosFleshEngine", "DeformableCollisionsActor DeformableConstraintsActor DeformableSolverActor FleshActor"},
    {0, "ChaosModularVehicleEngine", "ModularVehicleClusterActor ModularVehicleClusterPawn SimModuleActor"},
    {0, "ChaosSolverEngine", "ChaosSolverActor"},
    {0, "ChaosVD",
     "ChaosVDDataContainerBaseActor ChaosVDGameFrameInfoActor ChaosVDGeometryContainer ChaosVDParticleActor "
     "ChaosVDSolverInfoActor"},
    {0, "ChaosVehicles", "WheeledVehiclePawn"},
    {0, "CineCameraRigs", "CineCameraAttachMount CineCameraRigRail"},
    {0, "CinematicCamera", "CameraRig_Crane CameraRig_Rail"},
    {0, "ClonerEffector", "CEClonerActor CEEffectorActor"},
    {0, "ColorCorrectRegions", "ColorCorrectRegion ColorCorrectWindow ColorCorrectionRegion ColorCorrectionWindow"},
    {0, "Composure", "CompositingCaptureBase CompositingElement ComposurePipelineBaseActor"},
    {0, "Constraints", "ConstraintsActor"},
    {0, "ControlRig", "ControlRigControlActor"},
    {0, "CustomizableObject", "CustomizableSkeletalMeshActor"},
    {0, "DMXControlConsole", "DMXControlConsoleActor"},
    {0, "DMXFixtures", "DMXFixtureActor DMXFixtureActorBase DMXFixtureActorMatrix"},
    {0, "DMXRuntime", "DMXMVRSceneActor"},
    {0, "DataflowEnginePlugin", "DataflowActor"},
    {0, "DatasmithContent", "DatasmithAreaLightActor DatasmithImportedSequencesActor DatasmithSceneActor"},
    {0, "DatasmithRuntime", "DatasmithRuntimeActor"},
    {0, "DaySequence", "DaySequenceModifierVolume DaySequenceProvider EnvironmentLightingActor"},
    {0, "DisplayCluster",
     "DisplayClusterChromakeyCardActor DisplayClusterLightCardActor DisplayClusterTestPatternsActor"},
    {0, "Engine",
     "Actor AmbientSound AudioVolume BlockingVolume BoxReflectionCapture Brush BrushShape CameraActor "
     "CameraBlockingVolume CameraShakeSourceActor Character ClusterUnionActor Controller CullDistanceVolume "
     "DebugCameraController DecalActor DefaultPawn DocumentationActor Emitter EmitterCameraLensEffectBase "
     "GeneratedMeshAreaLight KillZVolume LODActor LevelInstance LevelScriptActor LevelStreamingVolume Light "
     "LightWeightInstanceManager LightWeightInstanceStaticMeshManager LightmassCharacterIndirectDetailVolume "
     "LightmassImportanceVolume LightmassPortal MapBuildDataActor MaterialInstanceActor MeshMergeCullingVolume "
     "NavigationObjectBase NoPawnPlayerController Note PackedLevelActor PackedLevelInstance PainCausingVolume "
     "ParticleEventManager Pawn PhysicsConstraintActor PhysicsThruster PhysicsVolume PlanarReflection "
     "PlaneReflectionCapture PlayerController PointLight PostProcessVolume PrecomputedVisibilityOverrideVolume "
     "PrecomputedVisibilityVolume RadialForceActor RectLight ReflectionCapture RigidBodyBase SceneCapture "
     "SceneCapture2D SceneCaptureCube SkeletalMeshActor SpectatorPawn SphereReflectionCapture SplineMeshActor "
     "SpotLight StaticMeshActor TargetPoint TextRenderActor TriggerBase TriggerBox TriggerCapsule TriggerSphere "
     "TriggerVolume VectorFieldVolume Volume VolumetricLightmapDensityVolume WorldPartitionAutoInstancedActor "
     "WorldPartitionCustomHLOD WorldPartitionStandaloneHLOD"},
    {0, "FieldSystemEngine", "FieldSystemActor"},
    {0, "Foliage", "InteractiveFoliageActor ProceduralFoliageVolume"},
    {0, "FunctionalTesting", "FunctionalTestLevelScript PhasedAutomationActorBase"},
    {0, "GameplayAbilities",
     "GameplayAbilityTargetActor GameplayAbilityTargetActor_ActorPlacement GameplayAbilityTargetActor_GroundTrace "
     "GameplayAbilityTargetActor_Radius GameplayAbilityTargetActor_SingleLineTrace "
     "GameplayAbilityTargetActor_Trace GameplayAbilityWorldReticle GameplayAbilityWorldReticle_ActorVisualization "
     "GameplayCueNotify_Actor GameplayCueNotify_BurstLatent GameplayCueNotify_Looping"},
    {0, "GameplayCameras", "GameplayCameraActor GameplayCameraSystemActor"},
    {0, "GeoReferencing", "RoundPlanetPawn"},
    {0, "GeometryCache", "GeometryCacheActor"},
    {0, "GeometryCacheAbcFile", "GeometryCacheAbcFileActor"},
    {0, "GeometryCollectionEngine",
     "GeometryCollectionActor GeometryCollectionDebugDrawActor GeometryCollectionISMPoolActor "
     "GeometryCollectionRenderLevelSetActor"},
    {0, "GeometryFramework", "DynamicMeshActor"},
    {0, "GeometryScriptingEditor", "GeneratedDynamicMeshActor"},
    {0, "HairStrandsCore", "GroomActor HairStrandsActor"},
    {0, "ICVFXTesting", "ICVFXTestLocation"},
    {0, "ISMPool", "ISMPoolActor"},
    {0, "ImagePlate", "ImagePlate"},
    {0, "InstancedActors", "InstancedActorsModifierVolume InstancedActorsRemovalModifierVolume"},
    {0, "InteractiveToolsFramework", "CombinedTransformGizmoActor GizmoActor InternalToolFrameworkActor"},
    {0, "Landscape",
     "ControlPointMeshActor LandscapeGizmoActiveActor LandscapeGizmoActor LandscapeMeshProxyActor "
     "LandscapeSplineActor"},
    {0, "LandscapeEditor", "LandscapePlaceholder"},
    {0, "LearningAgents", "LearningAgentsManager"},
    {0, "LevelSequence", "LevelSequenceMediaController"},
    {0, "LidarPointCloudRuntime", "LidarClippingVolume LidarPointCloudActor"},
    {0, "LogVisualizer", "VisualLoggerCameraController"},
    {0, "MassLWI", "MassLWIConfigActor MassLWIStaticMeshManager"},
    {0, "MassNavigationEditor", "MassNavigationTestingActor"},
    {0, "MassSpawner", "MassSpawner"},
    {0, "MediaFrameworkUtilities", "MediaBundleActorBase"},
    {0, "MediaPlate", "MediaPlate"},
    {0, "MixedRealityCaptureFramework", "MixedRealityCaptureActor MrcGarbageMatteActor MrcProjectionActor"},
    {0, "MoverExamples", "MoverExamplesCharacter"},
    {0, "NavCorridor", "NavCorridorTestingActor"},
    {0, "NavigationSystem", "NavModifierVolume NavigationGraphNode"},
    {0, "NetcodeUnitTest", "NUTActor"},
    {0, "NetworkPrediction", "NetworkPredictionReplicatedManager"},
    {0, "NetworkPredictionExtras",
     "NetworkPredictionExtrasCharacter NetworkPredictionExtrasCharacter_MockAbility "
     "NetworkPredictionExtrasFlyingPawn NetworkPredictionExtrasFlyingPawn_MockAbility"},
    {0, "Niagara", "NiagaraActor NiagaraLensEffectBase NiagaraPerfBaselineActor NiagaraPreviewGrid"},
    {0, "OculusMR", "OculusMR_CastingCameraActor"},
    {0, "PCG", "PCGVolume"},
    {0, "PPMChainGraph", "PPMChainGraphActor"},
    {0, "PanoramicCapture", "StereoCapturePawn"},
    {0, "Paper2D",
     "PaperCharacter PaperFlipbookActor PaperGroupedSpriteActor PaperRenderActor PaperSpriteActor "
     "PaperTerrainActor PaperTileMapActor"},
    {0, "PerformanceCaptureCore", "CaptureCharacter CapturePerformer"},
    {0, "Persona", "AnimationEditorPreviewActor"},
    {0, "PhysicsControl", "PhysicsControlActor"},
    {0, "RemoteControl", "RemoteControlPresetActor"},
    {0, "ResonanceAudio", "ResonanceAudioDirectivityVisualizer"},
    {0, "SVGImporter",
     "SVGActor SVGBakedActor SVGDynamicMeshesContainerActor SVGJoinedShapesActor SVGShapeActor "
     "SVGShapesParentActor"},
    {0, "SmartObjectsModule", "GenericSmartObject SmartObjectCollection SmartObjectTestingActor"},
    {0, "SteamAudio", "PhononProbeVolume"},
    {0, "TemplateSequence", "TemplateSequenceActor"},
    {0, "Text3D", "Text3DActor"},
    {0, "TextureGraphEngine", "ProceduralMeshActor"},
    {0, "USDStage", "UsdStageActor"},
    {0, "UnrealEd", "AnimationThumbnailSkeletalMeshActor"},
    {0, "VPUtilities", "VPBookmarkActor VPPassthroughPostProcessVolume VPRootActor VPViewportTickableActorBase"},
    {0, "VPUtilitiesEditor", "VPEditorTickableActorBase"},
    {0, "VariantManagerContent", "LevelVariantSetsActor SwitchActor"},
    {0, "VirtualCamera", "VirtualCameraPawnBase"},
    {0, "VirtualHeightfieldMesh", "VirtualHeightfieldMesh"},
    {0, "Water", "WaterBody WaterBodyCustom WaterBodyExclusionVolume WaterBodyIsland WaterBodyLake WaterBodyRiver"},
    {0, "WaterAdvanced", "ShallowWaterRiver"},
    {0, "XRCreative",
     "XRCreativeAvatar XRCreativeCombinedTransformGizmoActor XRCreativeTeleporter XRCreativeToolActor"},
    {0, "XRCreativeEditor", "XRCreativeEditorUtilityToolActor"},
    {0, "ZoneGraphAnnotations", "ZoneGraphAnnotationTestingActor"},
    {0, "ZoneGraphDebug", "ZoneGraphTestingActor"},
    {kEditorOnly, "ComponentVisualizers", "Manipulator"},
    {kEditorOnly, "Engine", "VisualLoggerFilterVolume"},
    {kEditorOnly, "Foliage", "ProceduralFoliageBlockingVolume"},
    {kEditorOnly, "LandmassEditor", "LandmassActor"},
    {kEditorOnly, "NavigationSystem", "NavigationTestingActor"},
    {kEditorOnly, "SequenceRecorder", "SequenceRecorderGroup"},
    {kEditorOnly, "Sequencer", "SequencerKeyActor SequencerMeshTrail"},
    {kEditorOnly, "UnrealEd", "GroupActor HierarchicalLODVolume"},
    {kEditorOnly, "WaterEditor", "CausticsGeneratorActor"},
    {kHlod, "Engine", "WorldPartitionHLOD"},
    {kNonSpatial, "/Engine/EngineSky/BP_Sky_Sphere", "BP_Sky_Sphere_C"},
    {kNonSpatial, "/SunPosition/SunSky", "SunSky_C"},
    {kNonSpatial, "AugmentedReality", "ARSharedWorldGameState ARSkyLight"},
    {kNonSpatial, "Avalanche", "AvaCineCameraActor"},
    {kNonSpatial, "AvalancheSequence", "AvaSequenceActor"},
    {kNonSpatial, "CinematicCamera", "CineCameraActor"},
    {kNonSpatial, "DaySequence", "BaseDaySequenceActor DaySequenceActor SunMoonDaySequenceActor"},
    {kNonSpatial, "DisplayCluster", "DisplayClusterRootActor"},
    {kNonSpatial, "Engine",
     "AtmosphericFog DirectionalLight ExponentialHeightFog GameNetworkManager GameSession GameState GameStateBase "
     "HeterogeneousVolume Info LocalFogVolume LocalHeightFog PlayerStart PlayerStartPIE PlayerState "
     "RuntimeVirtualTextureVolume ServerStatReplicator SkyAtmosphere SkyLight SpatialHashRuntimeGridInfo "
     "VolumetricCloud WindDirectionalSource WorldSettings"},
    {kNonSpatial, "FunctionalTesting",
     "FunctionalAITest FunctionalAITestBase FunctionalTest FunctionalUIScreenshotTest ScreenshotFunctionalTest "
     "ScreenshotFunctionalTestBase"},
    {kNonSpatial, "GeoReferencing", "GeoReferencingSystem"},
    {kNonSpatial, "GeometryMask", "GeometryMaskCanvasActor"},
    {kNonSpatial, "LevelSequence", "LevelSequenceActor ReplicatedLevelSequenceActor"},
    {kNonSpatial, "MassCrowd", "MassCrowdClientBubbleInfo"},
    {kNonSpatial, "MassReplication", "MassClientBubbleInfoBase"},
    {kNonSpatial, "MoverExamples", "MoverExamplesGameState"},
    {kNonSpatial, "MovieRenderPipelineEditor", "MoviePipelineFunctionalTestBase"},
    {kNonSpatial, "NavigationSystem",
     "AbstractNavData NavMeshBoundsVolume NavSystemConfigOverride NavigationData NavigationGraph RecastNavMesh"},
    {kNonSpatial, "NetworkPredictionExtras", "NetworkPredictionExtrasGameState"},
    {kNonSpatial, "PCG", "PCGWorldActor"},
    {kNonSpatial, "Renderer", "SparseVolumeTextureViewer"},
    {kNonSpatial, "SmartObjectsModule", "SmartObjectPersistentCollection"},
    {kNonSpatial, "TimeOfDay", "TimeOfDayActor"},
    {kNonSpatial, "VCamCore", "SimpleVirtualCamera VCamBaseActor"},
    {kNonSpatial, "VCamExtensions", "VCamBaseActorWithPreset"},
    {kNonSpatial, "VPUtilities", "FullScreenUserWidgetActor"},
    {kNonSpatial, "VPUtilitiesEditor", "VPCameraBase"},
    {kNonSpatial, "VirtualCamera", "VirtualCameraActor"},
    {kNonSpatial, "Water", "BuoyancyManager WaterBodyOcean WaterMeshActor WaterZone"},
    {kNonSpatial, "WaterEditor", "WaterBrushManager"},
    {kNonSpatial, "ZoneGraph", "ZoneGraphData"},
    {kNonSpatial | kEditorOnly, "/Landmass/Landscape/BlueprintBrushes/CustomBrush_Landmass", "CustomBrush_Landmass_C"},
    {kNonSpatial | kEditorOnly, "/Landmass/Landscape/BlueprintBrushes/CustomBrush_LandmassRiver",
     "CustomBrush_LandmassRiver_C"},
    {kNonSpatial | kEditorOnly, "/Landmass/Landscape/BlueprintBrushes/CustomBrush_MaterialOnly",
     "CustomBrush_MaterialOnly_C"},
    {kNonSpatial | kEditorOnly, "/Landmass/Landscape/BlueprintBrushes/LandmassBrushManager", "LandmassBrushManager_C"},
    {kNonSpatial | kEditorOnly, "Engine", "LocationVolume WorldPartitionMiniMapVolume WorldPartitionVolume"},
    {kNonSpatial | kEditorOnly, "FunctionalTestingEditor", "EditorFunctionalTest EditorScreenshotFunctionalTest"},
    {kNonSpatial | kEditorOnly, "GPULightmass", "GPULightmassSettingsActor"},
    {kNonSpatial | kEditorOnly, "LandmassEditor", "LandmassErosionBrushBase LandmassManagerBase"},
    {kNonSpatial | kEditorOnly, "Landscape", "LandscapeBlueprintBrushBase"},
    {kNonSpatial | kEditorOnly, "LandscapeEditorUtilities", "LandscapeBlueprintBrush LandscapeBlueprintCustomBrush"},
    {kNonSpatial | kEditorOnly, "LandscapePatch", "LandscapePatchManager"},
    {kNonSpatial | kEditorOnly, "WaterEditor", "WaterLandscapeBrush"},
    {kNonSpatial | kEditorOnly, "ZoneGraph", "ZoneShape"},
    {kNonSpatial | kEditorOnly | kMainWorldOnly, "Engine", "WorldPartitionMiniMap"},
    {kNonSpatial | kMainWorldOnly, "Engine", "LevelBounds WorldDataLayers"},
    {kNonSpatial | kPartitionActor, "Landscape", "Landscape"},
    {kPartitionActor, "Engine",
     "ISMPartitionActor InstancedPlacementPartitionActor NavigationDataChunkActor PartitionActor"},
    {kPartitionActor, "Foliage", "InstancedFoliageActor"},
    {kPartitionActor, "InstancedActors", "InstancedActorsManager"},
    {kPartitionActor, "Landscape", "LandscapeProxy LandscapeSplineMeshesActor LandscapeStreamingProxy"},
    {kPartitionActor, "PCG", "PCGPartitionActor"},
};

}  // namespace

const StockClass* findStockClass(std::string_view name) {
  static const auto kByFoldedName = [] {
    absl::flat_hash_map<std::string, StockClass> classes;
    for (const ClassGroup& group : kClassGroups) {
      const std::string package = (group.module[0] == '/' ? "" : "/Script/") + std::string(group.module);
      for (const std::string& each : std::vector<std::string>(absl::StrSplit(group.names, ' ')))
        classes[foldCase(each)] = {(package + '.').append(each), group.traits};
    }
    return classes;
  }();
  const auto found = kByFoldedName.find(foldCase(name));
  return found == kByFoldedName.end() ? nullptr : &found->second;
}

}  // namespace worldcook::unreal

#include "reference-runtime/formats/ilasm/read/core_value_types.hpp"

#include <array>
#include <string>
#include <unordered_set>

#include "reference-runtime/formats/ilasm/keywords.hpp"

namespace cilfuzz::formats::ilasm {
namespace {

struct Namespace {
  std::string_view name;
  std::string_view value_types;
};

// The public structs and enums of mscorlib, System, System.Core and System.Numerics, but not those of COM,
// and the few newer ones that compiler tests use.
constexpr auto kNamespaces = std::to_array<Namespace>({
    {"Microsoft.Win32",
     "PowerModes RegistryHive RegistryKeyPermissionCheck RegistryOptions RegistryValueKind "
     "RegistryValueOptions RegistryView SessionEndReasons SessionSwitchReason UserPreferenceCategory"},
    {"System",
     "ActivationContext/ContextForm AppDomainManagerInitializationOptions ArgIterator ArraySegment`1 "
     "AttributeTargets Base64FormattingOptions Boolean Byte Char ConsoleColor ConsoleKey ConsoleKeyInfo "
     "ConsoleModifiers ConsoleSpecialKey DateOnly DateTime DateTimeKind DateTimeOffset DayOfWeek Decimal "
     "Double Environment/SpecialFolder Environment/SpecialFolderOption EnvironmentVariableTarget "
     "GCCollectionMode GCNotificationStatus GenericUriParserOptions Guid Half HashCode Index Int128 Int16 "
     "Int32 Int64 IntPtr LoaderOptimization Memory`1 MidpointRounding ModuleHandle Nullable`1 PlatformID "
     "Range ReadOnlyMemory`1 ReadOnlySpan`1 RuntimeArgumentHandle RuntimeFieldHandle RuntimeMethodHandle "
     "RuntimeTypeHandle SByte SequencePosition Single Span`1 StringComparison StringSplitOptions TimeOnly "
     "TimeSpan TimeZoneInfo/TransitionTime TypeCode TypedReference UInt128 UInt16 UInt32 UInt64 UIntPtr "
     "UriComponents UriFormat UriHostNameType UriIdnScope UriKind UriPartial ValueTuple ValueTuple`1 "
     "ValueTuple`2 ValueTuple`3 ValueTuple`4 ValueTuple`5 ValueTuple`6 ValueTuple`7 ValueTuple`8 Void"},
    {"System.Buffers", "MemoryHandle OperationStatus ReadOnlySequence`1 SequenceReader`1 StandardFormat"},
    {"System.CodeDom",
     "CodeBinaryOperatorType CodeRegionMode CodeTypeReferenceOptions FieldDirection MemberAttributes"},
    {"System.CodeDom.Compiler", "GeneratorSupport LanguageOptions"},
    {"System.Collections", "DictionaryEntry"},
    {"System.Collections.Concurrent", "EnumerablePartitionerOptions"},
    {"System.Collections.Generic", "KeyValuePair`2"},
    {"System.Collections.Specialized", "BitVector32 BitVector32/Section NotifyCollectionChangedAction"},
    {"System.ComponentModel",
     "BindableSupport BindingDirection CollectionChangeAction DataObjectMethodType "
     "DesignerSerializationVisibility EditorBrowsableState InheritanceLevel LicenseUsageMode "
     "ListChangedType ListSortDirection MaskedTextResultHint PropertyTabScope RefreshProperties "
     "ToolboxItemFilterType"},
    {"System.ComponentModel.Design", "HelpContextType HelpKeywordType SelectionTypes ViewTechnology"},
    {"System.ComponentModel.Design.Serialization", "MemberRelationship"},
    {"System.Configuration", "SettingsManageability SettingsSerializeAs SpecialSetting"},
    {"System.Configuration.Assemblies", "AssemblyHash AssemblyHashAlgorithm AssemblyVersionCompatibility"},
    {"System.Diagnostics",
     "CounterSample DebuggableAttribute/DebuggingModes DebuggerBrowsableState EventLogEntryType "
     "EventLogPermissionAccess OverflowAction PerformanceCounterCategoryType "
     "PerformanceCounterInstanceLifetime PerformanceCounterPermissionAccess PerformanceCounterType "
     "ProcessPriorityClass ProcessWindowStyle SourceLevels ThreadPriorityLevel ThreadState "
     "ThreadWaitReason TraceEventType TraceLevel TraceOptions"},
    {"System.Diagnostics.Contracts", "ContractFailureKind"},
    {"System.Diagnostics.SymbolStore", "SymAddressKind SymbolToken"},
    {"System.Diagnostics.Tracing",
     "EventActivityOptions EventChannel EventCommand EventFieldFormat EventFieldTags EventKeywords "
     "EventLevel EventManifestOptions EventOpcode EventSourceOptions EventSourceSettings EventTags "
     "EventTask"},
    {"System.Globalization",
     "CalendarAlgorithmType CalendarWeekRule CompareOptions CultureTypes DateTimeStyles DigitShapes "
     "GregorianCalendarTypes NumberStyles TimeSpanStyles UnicodeCategory"},
    {"System.IO",
     "DriveType FileAccess FileAttributes FileMode FileOptions FileShare HandleInheritability MatchCasing "
     "MatchType NotifyFilters SearchOption SeekOrigin WaitForChangedResult WatcherChangeTypes"},
    {"System.IO.Compression", "CompressionLevel CompressionMode"},
    {"System.IO.Enumeration", "FileSystemEntry"},
    {"System.IO.IsolatedStorage", "IsolatedStorageScope IsolatedStorageSecurityOptions"},
    {"System.IO.MemoryMappedFiles", "MemoryMappedFileAccess MemoryMappedFileOptions MemoryMappedFileRights"},
    {"System.IO.Pipes", "PipeAccessRights PipeDirection PipeOptions PipeTransmissionMode"},
    {"System.IO.Ports", "Handshake Parity SerialData SerialError SerialPinChange StopBits"},
    {"System.Linq", "ParallelExecutionMode ParallelMergeOptions"},
    {"System.Linq.Expressions", "ExpressionType GotoExpressionKind MemberBindingType"},
    {"System.Net",
     "AuthenticationSchemes DecompressionMethods FtpStatusCode HttpRequestHeader HttpResponseHeader "
     "HttpStatusCode NetworkAccess SecurityProtocolType TransportType WebExceptionStatus"},
    {"System.Net.Cache", "HttpCacheAgeControl HttpRequestCacheLevel RequestCacheLevel"},
    {"System.Net.Configuration",
     "ProxyElement/AutoDetectValues ProxyElement/BypassOnLocalValues ProxyElement/UseSystemDefaultValues "
     "UnicodeDecodingConformance UnicodeEncodingConformance"},
    {"System.Net.Mail",
     "DeliveryNotificationOptions MailPriority SmtpAccess SmtpDeliveryFormat SmtpDeliveryMethod "
     "SmtpStatusCode"},
    {"System.Net.Mime", "TransferEncoding"},
    {"System.Net.NetworkInformation",
     "DuplicateAddressDetectionState IPStatus NetBiosNodeType NetworkInformationAccess "
     "NetworkInterfaceComponent NetworkInterfaceType OperationalStatus PrefixOrigin ScopeLevel "
     "SuffixOrigin TcpState"},
    {"System.Net.Security",
     "AuthenticationLevel EncryptionPolicy ProtectionLevel SslApplicationProtocol SslPolicyErrors"},
    {"System.Net.Sockets",
     "AddressFamily IOControlCode IPPacketInformation IPProtectionLevel ProtocolFamily ProtocolType "
     "SelectMode SocketAsyncOperation SocketClientAccessPolicyProtocol SocketError SocketFlags "
     "SocketInformation SocketInformationOptions SocketOptionLevel SocketOptionName "
     "SocketReceiveFromResult SocketReceiveMessageFromResult SocketShutdown SocketType TransmitFileOptions "
     "UdpReceiveResult"},
    {"System.Net.WebSockets",
     "ValueWebSocketReceiveResult WebSocketCloseStatus WebSocketError WebSocketMessageType WebSocketState"},
    {"System.Numerics",
     "BigInteger Complex Matrix3x2 Matrix4x4 Plane Quaternion Vector2 Vector3 Vector4 Vector`1"},
    {"System.Reflection",
     "AssemblyContentType AssemblyNameFlags BindingFlags CallingConventions CustomAttributeNamedArgument "
     "CustomAttributeTypedArgument EventAttributes ExceptionHandlingClauseOptions FieldAttributes "
     "GenericParameterAttributes ImageFileMachine InterfaceMapping MemberTypes MethodAttributes "
     "MethodImplAttributes ParameterAttributes ParameterModifier PortableExecutableKinds "
     "ProcessorArchitecture PropertyAttributes ResourceAttributes ResourceLocation TypeAttributes"},
    {"System.Reflection.Emit",
     "AssemblyBuilderAccess EventToken ExceptionHandler FieldToken FlowControl Label MethodToken OpCode "
     "OpCodeType OperandType PEFileKinds PackingSize ParameterToken PropertyToken SignatureToken "
     "StackBehaviour StringToken TypeToken"},
    {"System.Resources", "UltimateResourceFallbackLocation"},
    {"System.Runtime", "GCLargeObjectHeapCompactionMode GCLatencyMode"},
    {"System.Runtime.CompilerServices",
     "AsyncIteratorMethodBuilder AsyncTaskMethodBuilder AsyncTaskMethodBuilder`1 "
     "AsyncValueTaskMethodBuilder AsyncValueTaskMethodBuilder`1 AsyncVoidMethodBuilder "
     "CompilationRelaxations ConfiguredAsyncDisposable ConfiguredCancelableAsyncEnumerable`1 "
     "ConfiguredTaskAwaitable ConfiguredTaskAwaitable/ConfiguredTaskAwaiter ConfiguredTaskAwaitable`1 "
     "ConfiguredTaskAwaitable`1/ConfiguredTaskAwaiter ConfiguredValueTaskAwaitable "
     "ConfiguredValueTaskAwaitable/ConfiguredValueTaskAwaiter ConfiguredValueTaskAwaitable`1 "
     "ConfiguredValueTaskAwaitable`1/ConfiguredValueTaskAwaiter DefaultInterpolatedStringHandler LoadHint "
     "MethodCodeType MethodImplOptions TaskAwaiter TaskAwaiter`1 ValueTaskAwaiter ValueTaskAwaiter`1 "
     "YieldAwaitable YieldAwaitable/YieldAwaiter"},
    {"System.Runtime.ConstrainedExecution", "Cer Consistency"},
    {"System.Runtime.InteropServices",
     "Architecture ArrayWithOffset AssemblyRegistrationFlags CLong CULong CallingConvention CharSet "
     "ClassInterfaceType ComInterfaceType ComMemberType CustomQueryInterfaceMode "
     "CustomQueryInterfaceResult DllImportSearchPath ExporterEventKind GCHandle GCHandleType HandleRef "
     "IDispatchImplType ImporterEventKind LayoutKind NFloat OSPlatform RegistrationClassContext "
     "RegistrationConnectionType TypeLibExporterFlags TypeLibFuncFlags TypeLibImporterFlags "
     "TypeLibTypeFlags TypeLibVarFlags UnmanagedType VarEnum"},
    {"System.Runtime.InteropServices.WindowsRuntime", "EventRegistrationToken"},
    {"System.Runtime.Intrinsics", "Vector128`1 Vector256`1 Vector512`1 Vector64`1"},
    {"System.Runtime.Remoting", "CustomErrorsModes WellKnownObjectMode"},
    {"System.Runtime.Remoting.Activation", "ActivatorLevel"},
    {"System.Runtime.Remoting.Channels", "ServerProcessing"},
    {"System.Runtime.Remoting.Lifetime", "LeaseState"},
    {"System.Runtime.Remoting.Metadata", "SoapOption XmlFieldOrderOption"},
    {"System.Runtime.Serialization", "SerializationEntry StreamingContext StreamingContextStates"},
    {"System.Runtime.Serialization.Formatters", "FormatterAssemblyStyle FormatterTypeStyle TypeFilterLevel"},
    {"System.Runtime.Versioning", "ComponentGuaranteesOptions ResourceScope"},
    {"System.Security",
     "HostSecurityManagerOptions PartialTrustVisibilityLevel PolicyLevelType SecurityContextSource "
     "SecurityCriticalScope SecurityRuleSet SecurityZone"},
    {"System.Security.AccessControl",
     "AccessControlActions AccessControlModification AccessControlSections AccessControlType AceFlags "
     "AceQualifier AceType AuditFlags CompoundAceType ControlFlags CryptoKeyRights EventWaitHandleRights "
     "FileSystemRights InheritanceFlags MutexRights ObjectAceFlags PropagationFlags RegistryRights "
     "ResourceType SecurityInfos SemaphoreRights"},
    {"System.Security.Authentication",
     "CipherAlgorithmType ExchangeAlgorithmType HashAlgorithmType SslProtocols"},
    {"System.Security.Authentication.ExtendedProtection",
     "ChannelBindingKind PolicyEnforcement ProtectionScenario TokenBindingType"},
    {"System.Security.Cryptography",
     "CipherMode CngExportPolicies CngKeyCreationOptions CngKeyHandleOpenOptions CngKeyOpenOptions "
     "CngKeyUsages CngProperty CngPropertyOptions CngUIProtectionLevels CryptoStreamMode CspProviderFlags "
     "DSAParameters ECCurve ECCurve/ECCurveType ECKeyXmlFormat ECParameters ECPoint "
     "FromBase64TransformMode HashAlgorithmName KeyNumber OidGroup PaddingMode PbeEncryptionAlgorithm "
     "RSAEncryptionPaddingMode RSAParameters RSASignaturePaddingMode"},
    {"System.Security.Cryptography.X509Certificates",
     "OpenFlags StoreLocation StoreName TrustStatus X500DistinguishedNameFlags X509ChainStatus "
     "X509ChainStatusFlags X509ContentType X509FindType X509IncludeOption X509KeyStorageFlags "
     "X509KeyUsageFlags X509NameType X509RevocationFlag X509RevocationMode "
     "X509SubjectKeyIdentifierHashAlgorithm X509VerificationFlags"},
    {"System.Security.Permissions",
     "EnvironmentPermissionAccess FileDialogPermissionAccess FileIOPermissionAccess HostProtectionResource "
     "IsolatedStorageContainment KeyContainerPermissionFlags PermissionState ReflectionPermissionFlag "
     "RegistryPermissionAccess SecurityAction SecurityPermissionFlag StorePermissionFlags "
     "TypeDescriptorPermissionFlags UIPermissionClipboard UIPermissionWindow"},
    {"System.Security.Policy", "ApplicationVersionMatch PolicyStatementAttribute TrustManagerUIContext"},
    {"System.Security.Principal",
     "PrincipalPolicy TokenAccessLevels TokenImpersonationLevel WellKnownSidType WindowsAccountType "
     "WindowsBuiltInRole"},
    {"System.Text", "NormalizationForm Rune"},
    {"System.Text.RegularExpressions", "RegexOptions"},
    {"System.Threading",
     "ApartmentState AsyncFlowControl AsyncLocalValueChangedArgs`1 CancellationToken "
     "CancellationTokenRegistration EventResetMode LazyThreadSafetyMode LockCookie LockHolder "
     "LockRecursionPolicy NativeOverlapped SpinLock SpinWait ThreadPriority ThreadState"},
    {"System.Threading.Tasks",
     "ParallelLoopResult TaskContinuationOptions TaskCreationOptions TaskStatus ValueTask ValueTask`1"},
    {"System.Threading.Tasks.Sources",
     "ManualResetValueTaskSourceCore`1 ValueTaskSourceOnCompletedFlags ValueTaskSourceStatus"},
    {"System.Web", "AspNetHostingPermissionLevel"},
});

}  // namespace

bool is_core_value_type(const std::string& name) {
  static const auto known = [] {
    std::unordered_set<std::string> names;
    for (const Namespace& space : kNamespaces) {
      for_each_part(space.value_types, ' ', [&](std::string_view type) {
        names.insert(std::string(space.name).append(".").append(type));
      });
    }
    return names;
  }();
  return name.ends_with("/Enumerator") || known.contains(name);
}

}  // namespace cilfuzz::formats::ilasm
